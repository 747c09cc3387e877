#include "review/work_files.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "report/content/compiler_log.h"
#include "report/content/fixes.h"
#include "report/content/words.h"
#include "report/render/highlight.h"

#include <string.h>
#include <strings.h>

/* What is past these is listed, and opens in a tab of its own. */
enum {
    MOST_FILE_BYTES = 256 * 1024,
    MOST_STUDENT_BYTES = 1024 * 1024,
    MOST_FILE_LINES = 10000,
    MOST_OTHERS_READ = 200,
};

struct lister {
    struct arena *arena;
    const struct store *store;
    json_t *files;
    json_t *by_name;
    size_t bytes;
};

bool work_files_text(struct arena *arena, const struct store *store, const struct stored_file *file,
                     struct bytes *text) {
    struct bytes content;
    if (!*file->content.hex || !store_get(arena, store, &file->content, &content)) {
        return false;
    }
    struct bytes head = bytes_head(arena, content, CONTENT_HEAD_BYTES);
    if (content_kind(file->name, head) != CONTENT_PLAIN) {
        return false;
    }
    content = encoding_decode(arena, content);
    if (!name_is_code(file->name) && memchr(content.data, '\0', content.size)) {
        return false;
    }
    /* Lines are numbered as the compiler does: LF, CRLF and CR each end one. */
    struct buffer lines = {.arena = arena};
    for (size_t i = 0; i < content.size; i++) {
        if (content.data[i] != '\r') {
            buffer_add_char(&lines, content.data[i]);
        } else if (i + 1 == content.size || content.data[i + 1] != '\n') {
            buffer_add_char(&lines, '\n');
        }
    }
    *text = bytes_of(encoding_printable(arena, buffer_bytes(&lines)));
    return true;
}

/* An array for each line, in which a style and its text take turns. */
static json_t *lines_as_json(const code_line_list *lines) {
    static const char *const styles[] = {[CODE_PLAIN] = "",
                                         [CODE_KEYWORD] = "keyword",
                                         [CODE_LITERAL] = "literal",
                                         [CODE_DIRECTIVE] = "directive",
                                         [CODE_COMMENT] = "comment"};
    json_t *all = json_array();
    VEC_EACH (line, lines) {
        json_t *pieces = json_array();
        VEC_EACH (piece, line) {
            json_array_append_new(pieces, json_string_nocheck(styles[piece->style]));
            json_array_append_new(pieces, json_stringn_nocheck(piece->text.data, piece->text.size));
        }
        json_array_append_new(all, pieces);
    }
    return all;
}

static json_t *lines_of(struct lister *lister, const struct stored_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes text;
    if (!work_files_text(scratch, lister->store, file, &text) || text.size > MOST_FILE_BYTES ||
        lister->bytes + text.size > MOST_STUDENT_BYTES) {
        return json_null();
    }
    code_line_list lines = highlight_lines(scratch, file->name, text);
    lister->bytes += text.size;
    return lines.count <= MOST_FILE_LINES ? lines_as_json(&lines) : json_null();
}

/* `role` is "readme", "part" or "other". A file that several parts use is listed once. */
static void add_file(struct lister *lister, const struct stored_file *file, const char *role,
                     bool read) {
    if (json_object_get(lister->by_name, file->original)) {
        return;
    }
    json_t *object = json_pack("{s:o, s:s, s:b, s:o, s:o, s:[]}", "name", json_text(file->original),
                               "role", role, "code", name_is_code(file->name), "content",
                               json_text(*file->content.hex ? file->content.hex : NULL), "lines",
                               read ? lines_of(lister, file) : json_null(), "remarks");
    json_object_set(lister->by_name, file->original, object);
    json_array_append_new(lister->files, object);
}

/* The path as handed in of the file that a place is in, or NULL. */
static const char *original_of(const struct part_mark *part, const struct place *place) {
    for (size_t i = 0; part && i < part->unit->files.count; i++) {
        if (text_equal(part->unit->files.items[i].name, place->file)) {
            return part->unit->files.items[i].original;
        }
    }
    return NULL;
}

static void add_remark(const struct lister *lister, const struct part_mark *part,
                       const struct place *place, const char *title, const char *text) {
    const char *name = original_of(part, place);
    if (name && place->line > 0) {
        json_array_append_new(json_object_get(json_object_get(lister->by_name, name), "remarks"),
                              json_pack("{s:i, s:o, s:o}", "line", place->line, "title",
                                        json_text(title), "text", json_text(text)));
    }
}

static void add_remarks(const struct lister *lister, const struct part_mark *part) {
    struct arena *arena = lister->arena;
    VEC_EACH (finding, &part->findings) {
        add_remark(lister, part, &finding->place, finding_words[finding->kind],
                   words_finding_message(finding));
    }
    VEC_EACH (mark, &part->rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            add_remark(lister, part, &breach->place,
                       arena_format(arena, "Rule %s", mark->rule->name), breach->message);
        }
    }
    bool failed = part->unit->result.status == PART_BUILD_FAILED;
    compiler_message_list messages = compiler_log_read(arena, part->unit, failed);
    VEC_EACH (message, &messages) {
        add_remark(lister, part, &message->place, failed ? "Does not build" : "Warning",
                   compiler_message_words(message));
    }
}

static json_t *fixes_json(const struct lister *lister, const struct student_mark *student) {
    json_t *array = json_array();
    fix_list fixes = fixes_of_student(lister->arena, student);
    VEC_EACH (fix, &fixes) {
        if (fix->kind == FIX_CASES) {
            add_remark(lister, fix->part, &fix->place, fix->title, fix->message);
        }
        json_array_append_new(array,
                              json_pack("{s:o, s:o, s:o, s:o, s:i}", "title", json_text(fix->title),
                                        "text", json_text(fix->message), "marks",
                                        json_text(words_mark(lister->arena, fix->marks)), "file",
                                        json_text(original_of(fix->part, &fix->place)), "line",
                                        fix->place.line));
    }
    return array;
}

static bool is_readme(const struct stored_file *file) {
    return strncasecmp(path_name(file->original), "readme", strlen("readme")) == 0;
}

static void add_files(struct lister *lister, const struct work *work) {
    size_t read = 0;
    VEC_EACH (file, &work->others) {
        if (is_readme(file)) {
            add_file(lister, file, "readme", read++ < MOST_OTHERS_READ);
        }
    }
    VEC_EACH (unit, &work->units) {
        VEC_EACH (file, &unit->files) {
            add_file(lister, file, is_readme(file) ? "readme" : "part", true);
        }
    }
    VEC_EACH (file, &work->others) {
        add_file(lister, file, "other", read++ < MOST_OTHERS_READ);
    }
}

json_t *work_files_json(const struct store *store, const struct student_mark *student) {
    SCOPED_ARENA(arena);
    json_auto_t *by_name = json_object();
    struct lister lister = {arena, store, json_array(), by_name, 0};
    if (student->work) {
        add_files(&lister, student->work);
    }
    VEC_EACH (part, &student->parts) {
        add_remarks(&lister, part);
    }
    return json_pack("{s:o, s:o}", "fixes", fixes_json(&lister, student), "files", lister.files);
}

bool work_files_have(const struct class_work *cohort, const struct hash *content) {
    bool found = false;
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            VEC_EACH (file, &unit->files) {
                found |= hash_equal(&file->content, content);
            }
        }
        VEC_EACH (file, &work->others) {
            found |= hash_equal(&file->content, content);
        }
    }
    return found && *content->hex;
}
