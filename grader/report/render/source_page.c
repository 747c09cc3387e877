#include "report/render/source_page.h"

#include "base/asset.h"
#include "base/encoding.h"
#include "lexer/endings.h"
#include "report/content/ledger.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/html.h"
#include "report/render/markup.h"

#include <string.h>

DECLARE_ASSET(source_page_js);

enum {
    MOST_LINES = 5000,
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
    return line_notes;
}

static void add_lines(struct buffer *out, struct bytes rest, const line_note_list *line_notes) {
    struct bytes line;
    for (int number = 1; number <= MOST_LINES && bytes_next_line(&rest, &line); number++) {
        if (line.size > MOST_LINE_CHARACTERS || bytes_contain(line, "\r")) {
            line = bytes_of(glyphs_line(out->arena, line, MOST_LINE_CHARACTERS));
        }
        html_source_line(out, number, line, false);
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

static void add_file(struct buffer *out, const struct store *store, const struct part_mark *part,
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
        markup(out, "<pre class='source%s'>", code ? " code" : "");
        add_lines(out, encoding_decode(out->arena, content), &line_notes);
        markup(out, "</pre>");
    }
    markup(out, "</details>\n");
}

static void add_neighbour(struct buffer *out, const struct gradebook *gradebook,
                          const struct student_mark *student, long step) {
    long count = (long)gradebook->students.count;
    for (long i = student - gradebook->students.items + step; i >= 0 && i < count; i += step) {
        const struct student_mark *other = &gradebook->students.items[i];
        if (other->work) {
            markup(out, "<a href='./%s.html'>%s: %s</a>", html_url(out->arena, other->file_name),
                   step < 0 ? "Previous" : "Next", other->id);
            return;
        }
    }
}

struct bytes source_page(struct arena *arena, const struct gradebook *gradebook,
                         const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    const char *title = arena_format(scratch, "Source of %s", words_student(scratch, student));
    markup(&body,
           "<header><p>%s</p><h1>%s</h1><nav><a href='../index.html'>Class</a>"
           "<a href='../feedback/%s.html'>Feedback (%s)</a>",
           words_title(gradebook), title, html_url(scratch, student->file_name),
           ledger_total(scratch, student));
    add_neighbour(&body, gradebook, student, -1);
    add_neighbour(&body, gradebook, student, 1);
    markup(&body, "</nav></header>\n");
    VEC_EACH (part, &student->parts) {
        markup(&body, "<section><h2><span>Part %s</span> <small>%s</small></h2>\n",
               part->unit->part->name, words_part_status(part->unit));
        VEC_EACH (file, &part->unit->files) {
            add_file(&body, &gradebook->work->store, part, file);
        }
        markup(&body, "</section>\n");
    }
    return html_page(arena, title, buffer_bytes(&body), &asset_source_page_js);
}
