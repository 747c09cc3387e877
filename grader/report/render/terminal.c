#include "report/render/terminal.h"

#include "base/encoding.h"
#include "report/content/changes.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/plain.h"
#include "report/report.h"
#include "tools/tools.h"

#include <string.h>
#include <unistd.h>

enum {
    WIDEST_NAME = 24,
    MOST_CHANGE_LINES = 30,
    MOST_CASES_NAMED = 3
};

bool terminal_wants_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    return isatty(fileno(stream)) && !(refusal && *refusal) && !text_equal(getenv("TERM"), "dumb");
}

static void print(FILE *stream, const struct buffer *text) {
    fputs(plain_disarm(text->arena, buffer_text(text)), stream);
}

static void PRINTF_LIKE(2, 3) add_line(struct buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vformat(text->arena, format, arguments);
    va_end(arguments);
    buffer_format(text, "%s\n", encoding_printable_line(text->arena, line));
}

static void add_heading(struct buffer *text, const struct gradebook *gradebook, const char *what) {
    add_line(text, "%s for %s%s", what, gradebook->work->assignment->name,
             gradebook->work->references ? ": these are the reference solutions, not students' work"
                                         : "");
    if (!gradebook->work->thorough) {
        add_line(text, "Valgrind was off, so uninitialised values were not looked for.");
    }
    buffer_add_char(text, '\n');
}

static struct grid start_scores(struct arena *arena, const struct gradebook *gradebook,
                                bool named) {
    const struct assignment *assignment = gradebook->work->assignment;
    struct buffer align = {.arena = arena};
    string_list cells = named ? STRINGS(arena, "#", "id", "name") : STRINGS(arena, "#", "id");
    buffer_add_text(&align, named ? "rll" : "rl");
    VEC_EACH (part, &assignment->parts) {
        if (lookup_part_selected(gradebook, part)) {
            VEC_PUSH(arena, &cells, words_part_column(arena, part));
            buffer_add_char(&align, 'r');
        }
    }
    VEC_PUSH(arena, &cells, "score");
    VEC_PUSH(arena, &cells, "status");
    buffer_add_text(&align, "rl");
    struct grid table = {.align = buffer_text(&align)};
    grid_add(arena, &table, TONE_PLAIN, cells);
    return table;
}

static const char *part_cell(struct arena *arena, const struct part_mark *mark) {
    if (!mark || mark->unit->result.status == PART_MISSING) {
        return "-";
    }
    const char *score = mark->known ? words_mark(arena, mark->score) : "?";
    return mark->unit->result.status == PART_BUILD_FAILED
               ? arena_format(arena, "(no build) %s", score)
               : score;
}

static const char *status_cell(struct arena *arena, const struct student_mark *student) {
    string_list words = STRINGS(arena, status_words[student->status]);
    string_list flags = lookup_flags(arena, student);
    strings_extend(arena, &words, &flags);
    if (lookup_findings(student) > 0) {
        VEC_PUSH(arena, &words, words_count(arena, lookup_findings(student), "finding"));
    }
    return strings_join(arena, &words, ", ");
}

static void add_score_row(struct arena *arena, struct grid *table,
                          const struct gradebook *gradebook, const struct student_mark *student,
                          bool named) {
    string_list cells = STRINGS(arena, arena_format(arena, "%zu", table->rows.count), student->id);
    if (named) {
        VEC_PUSH(arena, &cells,
                 student->name ? glyphs_line(arena, bytes_of(student->name), WIDEST_NAME) : "");
    }
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        if (lookup_part_selected(gradebook, part)) {
            VEC_PUSH(arena, &cells, part_cell(arena, lookup_part(student, part)));
        }
    }
    const char *unknown = student->status == MARK_NEEDS_ATTENTION ? "?" : "-";
    VEC_PUSH(arena, &cells,
             arena_format(arena, "%s/%s", words_score(arena, student, unknown),
                          words_mark(arena, student->max_score)));
    VEC_PUSH(arena, &cells, status_cell(arena, student));
    grid_add(arena, table, status_tones[student->status], cells);
}

static void add_concerns(struct buffer *text, const struct student_mark *student) {
    add_line(text, "- %s%s", words_student(text->arena, student),
             student->known ? "" : ", mark held back");
    string_list concerns = lookup_concerns(text->arena, student);
    VEC_EACH (concern, &concerns) {
        add_line(text, "    - %s", *concern);
    }
}

static void add_pending(struct buffer *text, const struct gradebook *gradebook, size_t waiting) {
    const struct assignment *assignment = gradebook->work->assignment;
    string_list names = {0};
    VEC_EACH (item, &assignment->manual) {
        if (item->kind == MANUAL_MARKS) {
            VEC_PUSH(text->arena, &names, item->name);
        }
    }
    const char *items = strings_join(text->arena, &names, ", ");
    buffer_add_char(text, '\n');
    if (gradebook->work->references) {
        add_line(text, "The score leaves out the marks that a person gives (%s).", items);
    } else {
        add_line(text, "Marks that a person gives (%s) are pending for %s.", items,
                 words_count(text->arena, waiting, "student"));
        add_line(text, "'make sheet ASSIGNMENT=%s' writes the sheet to fill in.", assignment->name);
        add_line(text, "'make review ASSIGNMENT=%s' marks them in the browser instead.",
                 assignment->name);
    }
}

void terminal_scores(FILE *stream, const struct gradebook *gradebook) {
    SCOPED_ARENA(arena);
    bool named = lookup_has_names(gradebook);
    struct grid table = start_scores(arena, gradebook, named);
    struct buffer concerns = {.arena = arena};
    size_t attention = 0;
    size_t waiting = 0;
    student_list students = lookup_selection(arena, gradebook);
    VEC_EACH (each, &students) {
        const struct student_mark *student = *each;
        add_score_row(arena, &table, gradebook, student, named);
        waiting += student->pending > 0;
        if (student->status == MARK_NEEDS_ATTENTION) {
            attention++;
            add_concerns(&concerns, student);
        }
    }
    struct buffer text = {.arena = arena};
    add_heading(&text, gradebook, "Scores");
    grid_lay_out(&text, &table, "", terminal_wants_colour(stream));
    if (attention > 0) {
        buffer_format(&text, "\nNeeds attention (%zu):\n%s", attention, buffer_text(&concerns));
    }
    if (waiting > 0) {
        add_pending(&text, gradebook, waiting);
    }
    print(stream, &text);
}

static void add_changes(struct buffer *text, const char *path) {
    struct bytes rest;
    struct bytes line;
    struct error missing;
    if (!file_read(text->arena, path, &rest, &missing) ||
        bytes_equal(rest, bytes_of(CHANGES_NONE))) {
        return;
    }
    buffer_add_char(text, '\n');
    for (int i = 0; i < MOST_CHANGE_LINES && bytes_next_line(&rest, &line); i++) {
        add_line(text, "%.*s", (int)line.size, line.data);
    }
    if (rest.size > 0) {
        add_line(text, "The rest is in %s.", path);
    }
}

void terminal_reports(FILE *stream, const struct gradebook *gradebook, const char *out) {
    SCOPED_ARENA(arena);
    struct buffer text = {.arena = arena};
    const char *folder = report_folder(arena, gradebook, out);
    add_changes(&text, path_join(arena, folder, CHANGES_FILE));
    buffer_add_char(&text, '\n');
    add_line(&text, "Reports are in %s/: open index.html, or see grades.csv and feedback/.",
             folder);
    print(stream, &text);
}

static string_list unchecked_cases(struct arena *arena, const struct part_mark *part,
                                   bool thorough) {
    string_list names = {0};
    VEC_EACH (mark, &part->cases) {
        const struct case_result *result = mark->result;
        string_list titles = tools_not_checking(arena, part->unit->part, result, thorough);
        if (titles.count > 0) {
            const char *tool = titles.count > 1 && !result->called_for
                                   ? "either tool"
                                   : strings_join(arena, &titles, " or ");
            VEC_PUSH(arena, &names,
                     arena_format(arena, "%s (%s; not by %s)", mark->test_case->name,
                                  verdict_words[result->verdict], tool));
        }
    }
    return names;
}

static void add_part_findings(struct buffer *text, const struct part_mark *part, bool thorough,
                              struct memory_tally *tally) {
    struct arena *arena = text->arena;
    const char *name = part->unit->part->name;
    enum part_status status = part->unit->result.status;
    VEC_EACH (finding, &part->findings) {
        add_line(text, "    - part %s: %s (%s)", name, words_finding(arena, part->unit, finding),
                 tool_finder(finding->finder)->title);
        add_line(text, "      | %s", finding->message);
    }
    string_list unchecked = unchecked_cases(arena, part, thorough);
    if (unchecked.count > 0) {
        add_line(text, "    - part %s: %s not checked: %s", name,
                 words_count(arena, unchecked.count, "case"),
                 status == PART_BUILT ? words_some(arena, &unchecked, MOST_CASES_NAMED)
                                      : words_part_status(part->unit));
    }
    tally->findings += part->findings.count;
    tally->unchecked += unchecked.count;
}

static void add_student_findings(struct buffer *text, const struct gradebook *gradebook,
                                 const struct student_mark *student, struct memory_tally *tally) {
    /* What an unreadable submission holds is unknown, so a part not found in it is not missing. */
    bool unreadable = notes_level(&student->work->submission->notes) == NOTE_WITHHOLDS;
    struct buffer lines = {.arena = text->arena};
    size_t unread = 0;
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct part_mark *mark = lookup_part(student, part);
        if (!lookup_part_selected(gradebook, part)) {
            continue;
        }
        if (mark && mark->unit->result.status != PART_MISSING) {
            add_part_findings(&lines, mark, gradebook->work->thorough, tally);
        } else if (unreadable) {
            unread += part->cases.count;
        }
    }
    if (unread > 0) {
        string_list concerns = lookup_concerns(text->arena, student);
        add_line(&lines, "    - %s not checked: %s", words_count(text->arena, unread, "case"),
                 strings_join(text->arena, &concerns, " "));
        tally->unchecked += unread;
    }
    if (lines.size > 0) {
        add_line(text, "- %s", words_student(text->arena, student));
        buffer_format(text, "%s\n", buffer_text(&lines));
    }
}

struct memory_tally terminal_findings(FILE *stream, const struct gradebook *gradebook) {
    SCOPED_ARENA(arena);
    struct buffer text = {.arena = arena};
    struct memory_tally tally = {0};
    size_t submissions = 0;
    add_heading(&text, gradebook, "Memory findings");
    VEC_EACH (student, &gradebook->students) {
        if (student->work && student->work->selected) {
            submissions++;
            add_student_findings(&text, gradebook, student, &tally);
        }
    }
    add_line(&text, "%s and %s in %s.", words_count(arena, tally.findings, "finding"),
             words_count(arena, tally.unchecked, "unchecked case"),
             words_count(arena, submissions, "submission"));
    print(stream, &text);
    return tally;
}
