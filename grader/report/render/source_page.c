#include "report/render/source_page.h"

#include "base/asset.h"
#include "base/encoding.h"
#include "lexer/endings.h"
#include "report/content/compiler_log.h"
#include "report/content/excerpt.h"
#include "report/content/ledger.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/highlight.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"

#include <string.h>

DECLARE_ASSET(student_links_js);

enum {
    MOST_LINES = 5000,
    MOST_LOG_LINES = 40,
    MOST_LINE_CHARACTERS = 500
};

struct line_note {
    int line;
    const char *text;
};
typedef VEC(struct line_note) line_note_list;

static line_note_list line_notes_on(struct arena *arena, const struct part_mark *part,
                                    const struct stored_file *file) {
    line_note_list line_notes = {0};
    VEC_EACH (finding, &part->findings) {
        if (text_equal(finding->place.file, file->name)) {
            const char *text =
                arena_format(arena, "%s: %s", finding_words[finding->kind], finding->message);
            VEC_PUSH(arena, &line_notes, (struct line_note){finding->place.line, text});
        }
    }
    VEC_EACH (mark, &part->rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            if (text_equal(breach->place.file, file->name)) {
                const char *text =
                    arena_format(arena, "Rule %s: %s", mark->rule->name, breach->message);
                VEC_PUSH(arena, &line_notes, (struct line_note){breach->place.line, text});
            }
        }
    }
    compiler_message_list errors = {0};
    if (part->unit->result.status == PART_BUILD_FAILED) {
        errors = compiler_log_read(arena, part->unit, true);
    }
    VEC_EACH (message, &errors) {
        if (text_equal(message->place.file, file->name)) {
            const char *text = arena_format(arena, "Build error: %s", message->text);
            VEC_PUSH(arena, &line_notes, (struct line_note){message->place.line, text});
        }
    }
    return line_notes;
}

/* A stale comment's lines may have moved, so it is left to the feedback, which quotes them. */
static void add_comments(struct arena *arena, const struct student_mark *student,
                         const struct stored_file *file, line_note_list *line_notes) {
    VEC_EACH (placed, &student->comments) {
        const struct change *place = placed->place;
        if (!placed->stale && place->file && text_equal(place->file, file->original) &&
            place->last <= MOST_LINES) {
            const char *text = arena_format(arena, "Comment by %s: %s", place->by, placed->text);
            VEC_PUSH(arena, line_notes, (struct line_note){(int)place->last, text});
        }
    }
}

/* Takes as much off `rest` as the page shows. */
static struct bytes take_shown(struct arena *arena, struct bytes *rest) {
    struct buffer shown = {.arena = arena};
    struct bytes line;
    for (int number = 1; number <= MOST_LINES && bytes_next_line(rest, &line); number++) {
        if (line.size > MOST_LINE_CHARACTERS || bytes_contain(line, "\r")) {
            line = bytes_of(glyphs_line(arena, line, MOST_LINE_CHARACTERS));
        }
        buffer_add(&shown, line.data, line.size);
        buffer_add_char(&shown, '\n');
    }
    return buffer_bytes(&shown);
}

static void add_line(struct buffer *out, int number, const code_line *line) {
    static const char *const tags[] = {
        [CODE_KEYWORD] = "b", [CODE_LITERAL] = "u", [CODE_DIRECTIVE] = "b", [CODE_COMMENT] = "i"};
    markup(out, "<span data-line='%d'>", number);
    VEC_EACH (piece, line) {
        const char *tag = tags[piece->style];
        if (tag) {
            markup(out, "<%s>", tag);
        }
        markup_text(out, piece->text);
        if (tag) {
            markup(out, "</%s>", tag);
        }
    }
    buffer_add_text(out, "\n</span>");
}

static void add_lines(struct buffer *out, const char *name, struct bytes rest,
                      const line_note_list *line_notes) {
    SCOPED_ARENA(arena);
    code_line_list lines = highlight_lines(arena, name, take_shown(arena, &rest));
    for (int number = 1; number <= (int)lines.count; number++) {
        add_line(out, number, &lines.items[number - 1]);
        VEC_EACH (line_note, line_notes) {
            if (line_note->line == number) {
                markup(out, "<span class='remark'>↑ %s</span>", line_note->text);
            }
        }
    }
    if (rest.size > 0) {
        markup(out, "<span class='remark'>Only the first %d lines are shown.</span>", MOST_LINES);
    }
}

static void add_file(struct buffer *out, const struct store *store,
                     const struct student_mark *student, const struct part_mark *part,
                     const struct stored_file *file) {
    struct bytes content;
    bool stored = store_get(out->arena, store, &file->content, &content);
    bool code = ending_is_code(file->name);
    markup(out, "<details%s><summary>%s</summary>", code ? " open" : "", file->original);
    if (!stored || (!code && memchr(content.data, '\0', content.size))) {
        markup(out, "<p class='soft'>%s</p>",
               stored ? "This is not text." : "This file is missing from the records.");
    } else {
        line_note_list line_notes = line_notes_on(out->arena, part, file);
        add_comments(out->arena, student, file, &line_notes);
        markup(out, "<pre class='source'>");
        add_lines(out, file->name, encoding_decode(out->arena, content), &line_notes);
        markup(out, "</pre>");
    }
    markup(out, "</details>\n");
}

static void add_failed_build(struct buffer *out, const struct part_result *result) {
    struct prose prose = {.arena = out->arena};
    excerpt_quote(&prose, result->build_command ? result->build_command : "The build",
                  bytes_of(result->build_log ? result->build_log : ""), 1, MOST_LOG_LINES);
    html_blocks(out, &prose);
}

static void add_part(struct buffer *out, const struct store *store,
                     const struct student_mark *student, const struct part_mark *part) {
    const struct unit *unit = part->unit;
    bool failed = unit->result.status == PART_BUILD_FAILED;
    markup(out,
           "<section id='part-%s'><h2><span>Part %s</span> <small class='%s'>%s</small></h2>\n",
           html_url(out->arena, unit->part->name), unit->part->name, failed ? "tag bad" : "",
           words_part_status(unit));
    if (failed) {
        add_failed_build(out, &unit->result);
    }
    VEC_EACH (file, &unit->files) {
        add_file(out, store, student, part, file);
    }
    markup(out, "</section>\n");
}

struct bytes source_page(struct arena *arena, const struct gradebook *gradebook,
                         const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    const char *title = arena_format(scratch, "Source of %s", words_student(scratch, student));
    staff_bar(&body, gradebook, student, SOURCE_FOLDER);
    markup(&body, "<header><p>%s</p><h1>%s</h1><p>%s</p></header>\n", words_title(gradebook), title,
           student->work ? arena_format(scratch, "Mark: %s", ledger_total(scratch, student))
                         : "Nothing was handed in.");
    VEC_EACH (part, &student->parts) {
        add_part(&body, &gradebook->work->store, student, part);
    }
    return html_page(arena, title, buffer_bytes(&body), &asset_student_links_js);
}
