#include "review/edits.h"

#include "report/render/glyphs.h"
#include "review/work_files.h"
#include "score/comments.h"
#include "score/rows.h"
#include "sheets/csv.h"
#include "sheets/journal_append.h"

#include <string.h>

enum {
    MOST_QUOTED_LINES = 12,
    MOST_QUOTED_CHARACTERS = 160,
};

struct editing {
    struct arena *arena;
    const struct session *session;
    const struct assignment *assignment;
    const struct student_mark *student;
    const char *by;
    VEC(struct change) accepted;
    struct error *error;
};

static bool check_entry(const struct editing *editing, struct change *change) {
    struct arena *arena = editing->arena;
    const struct person *person = editing->student->person;
    size_t column = column_named(editing->assignment, change->column);
    if (column == NO_COLUMN) {
        return FAIL(editing->error, STATUS_USAGE, "there is no column '%s'", change->column);
    }
    struct entry entry = {0};
    change->value = text_trim(arena, change->value);
    change->source = person_stamp(arena, person);
    const char *fault = *change->value
                            ? entry_parse(arena, editing->assignment, column, change->value, &entry)
                            : NULL;
    if (fault) {
        return FAIL(editing->error, STATUS_USAGE, "%s: %s", change->column, fault);
    }
    const struct entry *others = change->team ? person->of_team.entries : person->own.entries;
    bool both = others && (column == COLUMN_EXCUSED ? entry.number && others[COLUMN_OVERRIDE].given
                                                    : column == COLUMN_OVERRIDE && entry.given &&
                                                          others[COLUMN_EXCUSED].number);
    return !both || FAIL(editing->error, STATUS_USAGE,
                         "a student cannot be both excused and overridden; clear the other first");
}

static bool check_wording(const struct editing *editing, struct change *change) {
    double most = assignment_max_score(editing->assignment);
    change->text = text_trim(editing->arena, change->text);
    change->student = change->team = NULL;
    if (!*change->text) {
        return FAIL(editing->error, STATUS_USAGE, "a comment needs some words");
    }
    if (change->item && !comments_can_charge(editing->assignment, change->item)) {
        return FAIL(editing->error, STATUS_USAGE, "no cost can come off '%s'", change->item);
    }
    VEC_EACH (item, &editing->assignment->manual) {
        most = text_equal(item->name, change->item) ? item->marks : most;
    }
    return change->cost <= most ||
           FAIL(editing->error, STATUS_USAGE, "the cost is not from 0 to %s",
                csv_number(editing->arena, most, false));
}

static bool quote_lines(const struct editing *editing, struct change *change) {
    struct arena *arena = editing->arena;
    const struct stored_file *file = work_find_file(editing->student->work, change->file);
    struct bytes rest;
    if (!file || !work_files_text(arena, &editing->session->work->store, file, &rest)) {
        return FAIL(editing->error, STATUS_USAGE, "this work has no text file '%s'", change->file);
    }
    struct buffer quote = {.arena = arena};
    size_t first = (size_t)change->first;
    for (size_t number = 1; number <= (size_t)change->last; number++) {
        struct bytes line;
        if (!bytes_next_line(&rest, &line)) {
            return FAIL(editing->error, STATUS_USAGE, "%s has no line %zu", change->file, number);
        }
        if (number >= first && number < first + MOST_QUOTED_LINES) {
            buffer_format(&quote, "%s\n", glyphs_line(arena, line, MOST_QUOTED_CHARACTERS));
        }
    }
    change->quote = buffer_text(&quote);
    change->source = source_stamp(arena, &file->content);
    return true;
}

static bool check_place(const struct editing *editing, struct change *change) {
    bool known = journal_comment(&editing->session->sheets.journal, change->comment) != NULL;
    VEC_EACH (earlier, &editing->accepted) {
        known |= earlier->kind == CHANGE_COMMENT && text_equal(earlier->comment, change->comment);
    }
    if (!known || !editing->student->work) {
        return FAIL(editing->error, STATUS_USAGE, "%s",
                    known ? "nothing was handed in to comment on" : "there is no such comment");
    }
    change->source = person_stamp(editing->arena, editing->student->person);
    return !change->file || quote_lines(editing, change);
}

static bool is_saved(const struct editing *editing, const char *id) {
    bool saved = false;
    VEC_EACH (change, &editing->session->sheets.journal.changes) {
        saved |= text_equal(change->id, id);
    }
    VEC_EACH (change, &editing->accepted) {
        saved |= text_equal(change->id, id);
    }
    return saved;
}

static bool read_change(const struct editing *editing, json_t *asked, struct change *change) {
    const struct person *person = editing->student->person;
    json_auto_t *object = json_pack("{s:i, s:s, s:s, s:s, s:n, s:n}", "format", CHANGE_FORMAT, "at",
                                    "", "by", "", "student", person->id, "team", "quote");
    json_object_update_missing(object, asked);
    const char *fault = change_from_json(editing->arena, object, change);
    if (fault) {
        return FAIL(editing->error, STATUS_USAGE, "the change was refused: %s", fault);
    }
    if (person->team && (change->kind != CHANGE_ENTRY || json_get_bool(asked, "of_team"))) {
        change->student = NULL;
        change->team = person->team->id;
    }
    change_sign(editing->arena, change, editing->by);
    return true;
}

static bool check_change(const struct editing *editing, struct change *change) {
    switch (change->kind) {
    case CHANGE_ENTRY:
        return check_entry(editing, change);
    case CHANGE_COMMENT:
        return check_wording(editing, change);
    case CHANGE_PLACE:
        return check_place(editing, change);
    default:
        return change->kind == CHANGE_REMOVE ||
               FAIL(editing->error, STATUS_USAGE, "only 'cgrade grade' records a regrade");
    }
}

/* Escapes can lengthen a text past its limit, and a line that could not be read back would stop
 * every command. */
static bool add_line(const struct editing *editing, const struct change *change,
                     struct buffer *lines) {
    size_t start = lines->size;
    change_write(lines, change);
    json_auto_t *line = journal_parse_line(bytes_of(buffer_text(lines) + start));
    struct change again;
    const char *fault = change_from_json(editing->arena, line, &again);
    return !fault || FAIL(editing->error, STATUS_USAGE, "the change was refused: %s", fault);
}

bool edits_save(const struct session *session, const json_t *request, struct error *error) {
    SCOPED_ARENA(arena);
    struct editing editing = {.arena = arena,
                              .session = session,
                              .assignment = session->work->assignment,
                              .student =
                                  session_student(session, json_get_text(arena, request, "key")),
                              .by = json_get_text(arena, request, "by"),
                              .error = error};
    const json_t *changes = json_object_get(request, "changes");
    if (session->journal_unread) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s", session->problem.message);
    }
    if (!editing.student || json_array_size(changes) == 0) {
        return FAIL(error, STATUS_USAGE,
                    "the request names no student of this class, or no change");
    }
    if (!class_sheets_check_marker(editing.by, "", error)) {
        return false;
    }
    struct buffer lines = {.arena = arena};
    for (size_t i = 0; i < json_array_size(changes); i++) {
        struct change change;
        if (!read_change(&editing, json_array_get(changes, i), &change)) {
            return false;
        }
        if (is_saved(&editing, change.id)) {
            continue;
        }
        if (!check_change(&editing, &change) || !add_line(&editing, &change, &lines)) {
            return false;
        }
        VEC_PUSH(arena, &editing.accepted, change);
    }
    return lines.size == 0 ||
           journal_append(session_folder(arena, session), editing.by, buffer_bytes(&lines), error);
}
