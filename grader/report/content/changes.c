#include "report/content/changes.h"

#include "base/encoding.h"
#include "report/content/change_causes.h"
#include "report/content/words.h"
#include "report/formats/json_report.h"
#include "report/render/plain.h"

#include <math.h>

enum {
    MOST_IDS_NAMED = 10
};

struct comparing {
    struct arena *arena;
    const struct gradebook *gradebook;
    bool *matched; /* for each student */
    struct buffer moves;
    size_t moved;
    move_list list;
    string_list gone;
    bool loses_marks;
};

/* The next line, without its end. NULL at the end of the file. */
static const char *read_line(struct arena *arena, FILE *file) {
    char *line = NULL;
    size_t capacity = 0;
    const char *text = getline(&line, &capacity, file) < 0 ? NULL : text_trim(arena, line);
    free(line);
    return text;
}

/* Students who share an id are told apart by where their work came from. */
static const struct student_mark *match(struct comparing *comparing, const json_t *old) {
    const char *id = json_string_value(json_object_get(old, "id"));
    const char *origin = json_string_value(json_object_get(old, "origin"));
    const struct student_mark *students = comparing->gradebook->students.items;
    const struct student_mark *best = NULL;
    VEC_EACH (student, &comparing->gradebook->students) {
        if (!comparing->matched[student - students] && text_equal(student->id, id) &&
            (!best || (student->work && text_equal(student->work->submission->origin, origin)))) {
            best = student;
        }
    }
    if (best) {
        comparing->matched[best - students] = true;
    }
    return best;
}

static void compare_student(struct comparing *comparing, const json_t *old,
                            const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    const json_t *score = json_object_get(old, "score");
    double before = json_number_value(score);
    bool was_known = json_is_number(score);
    if (was_known == student->known && (!was_known || fabs(before - student->score) < 1e-6)) {
        return;
    }
    comparing->moved++;
    comparing->loses_marks |= !student->known && student->status != MARK_EXCUSED;
    buffer_format(&comparing->moves, "- %s: %s -> %s", words_student(scratch, student),
                  was_known ? words_mark(scratch, before) : "no mark",
                  words_score(scratch, student, "no mark"));
    if (was_known && student->known) {
        buffer_format(&comparing->moves, " (%s)", words_change(scratch, student->score - before));
    }
    json_auto_t *now = json_report_submission(student);
    string_list causes = change_causes_between(scratch, old, now);
    VEC_EACH (cause, &causes) {
        buffer_format(&comparing->moves, "\n    - %s", encoding_printable_line(scratch, *cause));
    }
    buffer_add_char(&comparing->moves, '\n');
    struct arena *arena = comparing->arena;
    VEC_PUSH(arena, &comparing->list,
             (struct move){student->id, was_known ? words_mark(arena, before) : "no mark",
                           words_score(arena, student, "no mark"),
                           strings_join(arena, &causes, "; ")});
}

/* False if the file is not as json_report wrote it. */
static bool compare_lines(struct comparing *comparing, FILE *earlier) {
    for (;;) {
        SCOPED_ARENA(scratch);
        const char *line = read_line(scratch, earlier);
        if (!line || text_equal(line, JSON_REPORT_CLOSING)) {
            return line != NULL;
        }
        json_auto_t *old = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        const char *id = json_get_text(scratch, old, "id");
        if (!id) {
            return false;
        }
        const struct student_mark *student =
            comparing->gradebook->work->references ? NULL : match(comparing, old);
        if (student) {
            compare_student(comparing, old, student);
        } else {
            VEC_PUSH(comparing->arena, &comparing->gone,
                     encoding_printable_line(comparing->arena, id));
            comparing->loses_marks = true;
        }
    }
}

static void add_ids(struct buffer *text, const char *lead, const string_list *ids) {
    if (ids->count > 0) {
        buffer_format(text, "%s (%zu): %s\n", lead, ids->count,
                      words_some(text->arena, ids, MOST_IDS_NAMED));
    }
}

static const char *describe(const struct comparing *comparing) {
    struct buffer text = {.arena = comparing->arena};
    const struct gradebook *gradebook = comparing->gradebook;
    string_list added = {0};
    for (size_t i = 0; !gradebook->work->references && i < gradebook->students.count; i++) {
        if (!comparing->matched[i]) {
            VEC_PUSH(text.arena, &added, gradebook->students.items[i].id);
        }
    }
    if (comparing->loses_marks) {
        buffer_add_text(&text, "The last run had marks that this one lacks. They are kept in "
                               "grades.previous.csv and report.previous.json.\n");
    }
    add_ids(&text, "No longer here", &comparing->gone);
    add_ids(&text, "New since the last run", &added);
    if (comparing->moved > 0) {
        buffer_format(&text, "%s moved since the last run:\n%s",
                      words_count(text.arena, comparing->moved, "mark"),
                      buffer_text(&comparing->moves));
    }
    return text.size > 0 ? plain_disarm(text.arena, buffer_text(&text)) : CHANGES_NONE;
}

struct changes changes_since(struct arena *arena, FILE *earlier,
                             const struct gradebook *gradebook) {
    struct comparing comparing = {.arena = arena,
                                  .gradebook = gradebook,
                                  .matched = ARENA_NEW(arena, bool, gradebook->students.count),
                                  .moves.arena = arena};
    const char *first = read_line(arena, earlier);
    json_auto_t *head =
        json_loads(arena_format(arena, "%s" JSON_REPORT_CLOSING, first ? first : ""), 0, NULL);
    if (json_get_bool(head, "references")) {
        return (struct changes){0};
    }
    if (json_get_number(head, "format") != JSON_REPORT_FORMAT ||
        !compare_lines(&comparing, earlier)) {
        return (struct changes){"The earlier report.json is not as this cgrade writes it, so marks "
                                "were not compared. It is kept as report.previous.json.\n",
                                .loses_marks = true};
    }
    return (struct changes){describe(&comparing), comparing.loses_marks, comparing.list};
}
