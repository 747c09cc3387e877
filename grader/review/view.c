#include "review/view.h"

#include "base/dates.h"
#include "report/content/comments.h"
#include "report/content/ledger.h"
#include "report/content/words.h"
#include "report/render/html.h"
#include "score/entered.h"
#include "score/rows.h"

static json_t *column_json(struct arena *arena, const struct assignment *assignment,
                           size_t column) {
    static const char *const kinds[] = {
        [MANUAL_MARKS] = "marks", [MANUAL_DEDUCTION] = "deduct", [MANUAL_QUESTION] = "question"};
    json_t *object = json_pack("{s:o}", "name", json_text(column_name(arena, assignment, column)));
    if (column >= COLUMN_MANUAL) {
        const struct manual_item *item = &assignment->manual.items[column - COLUMN_MANUAL];
        json_object_update_new(
            object, json_pack("{s:o, s:s, s:o, s:o, s:o}", "item", json_text(item->name), "kind",
                              kinds[item->kind], "most", json_mark(item->marks), "text",
                              json_text(item->text), "preset",
                              item->has_default ? json_mark(item->default_marks) : json_null()));
    }
    return object;
}

/* `seen` is what an edit of it replaces. */
static json_t *wording_json(const struct comment *comment, size_t uses) {
    json_t *seen = json_array();
    json_t *others = json_array();
    const struct change *current = comment->current;
    VEC_EACH (each, &comment->wordings) {
        const struct change *wording = *each;
        if (!wording->replaced) {
            json_array_append_new(seen, json_text(wording->id));
        }
        if (!wording->replaced && wording != current) {
            json_array_append_new(others,
                                  json_pack("{s:s, s:s, s:o, s:o}", "by", wording->by, "text",
                                            wording->text, "cost", json_mark(wording->cost), "item",
                                            json_text(wording->item)));
        }
    }
    return json_pack("{s:s, s:s, s:o, s:o, s:b, s:o, s:o, s:I}", "id", comment->id, "text",
                     current->text, "cost", json_mark(current->cost), "item",
                     json_text(current->item), "once", current->once, "seen", seen, "others",
                     others, "uses", (json_int_t)uses);
}

/* For each comment, the students who have it. */
static const size_t *count_uses(struct arena *arena, const struct gradebook *gradebook) {
    size_t count = gradebook->journal->comments.count;
    size_t *uses = ARENA_NEW(arena, size_t, count);
    const struct student_mark **last = ARENA_NEW(arena, const struct student_mark *, count);
    VEC_EACH (student, &gradebook->students) {
        VEC_EACH (placed, &student->comments) {
            if (placed->comment) {
                size_t index = (size_t)(placed->comment - gradebook->journal->comments.items);
                uses[index] += last[index] != student;
                last[index] = student;
            }
        }
    }
    return uses;
}

static json_t *bank_json(struct arena *arena, const struct gradebook *gradebook) {
    json_t *array = json_array();
    const size_t *uses = count_uses(arena, gradebook);
    VEC_EACH (comment, &gradebook->journal->comments) {
        if (!comment->current->once) {
            json_array_append_new(
                array, wording_json(comment, uses[comment - gradebook->journal->comments.items]));
        }
    }
    return array;
}

/* Where nothing is pending for anyone, only an entry shows that a person has looked. One that was
 * made for earlier source shows that they have to look again. */
static bool is_marked(const struct assignment *assignment, const struct student_mark *student) {
    if (student->status != MARK_GRADED || student->pending > 0) {
        return student->status == MARK_EXCUSED;
    }
    const struct person *person = student->person;
    const struct entry *reviewed = person_entry(person, COLUMN_REVIEWED);
    if (person_entry(person, COLUMN_OVERRIDE) ||
        (reviewed && reviewed->number && !person_entry_is_stale(person, reviewed))) {
        return true;
    }
    bool looked = false;
    bool stale = person_entry_is_stale(person, person_entry(person, COLUMN_DEDUCTION));
    for (size_t i = COLUMN_MANUAL; i < column_count(assignment); i++) {
        const struct entry *entry = person_entry(person, i);
        looked |= entry && !(person->default_row && entry == &person->default_row->entries[i]);
        stale |= person_entry_is_stale(person, entry);
    }
    return looked && !stale;
}

static json_t *student_json(struct arena *arena, const struct assignment *assignment,
                            const struct student_mark *student) {
    return json_pack("{s:s, s:o, s:o, s:o, s:o, s:b, s:b, s:b, s:o}", "key", student->file_name,
                     "id", json_text(student->id), "name", json_text(student->name), "team",
                     json_text(student->team), "total", json_text(ledger_total(arena, student)),
                     "work", student->work != NULL, "marked", is_marked(assignment, student),
                     "attention", student->status == MARK_NEEDS_ATTENTION, "marker",
                     json_text(student->person->marker));
}

json_t *view_class(const struct session *session) {
    SCOPED_ARENA(arena);
    const struct gradebook *gradebook = &session->gradebook;
    const struct assignment *assignment = session->work->assignment;
    json_t *columns = json_array();
    for (size_t i = COLUMN_FIRST_ENTRY; i < column_count(assignment); i++) {
        json_array_append_new(columns, column_json(arena, assignment, i));
    }
    json_t *students = json_array();
    VEC_EACH (student, &gradebook->students) {
        json_array_append_new(students, student_json(arena, assignment, student));
    }
    string_list warnings = {0};
    if (*session->problem.message) {
        VEC_PUSH(arena, &warnings, session->problem.message);
    }
    strings_extend(arena, &warnings, &gradebook->unplaced);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "title", json_text(words_title(gradebook)),
                     "marker", json_text(session->marker), "warnings", json_texts(&warnings),
                     "columns", columns, "bank", bank_json(arena, gradebook), "students", students);
}

/* A team is marked as one, but its members are excused and overridden one by one. Whatever the
 * column, the page edits the entry that is in effect. */
static struct cell_entries cell_to_edit(struct arena *arena, const struct assignment *assignment,
                                        const struct person *person, size_t column, bool *of_team) {
    struct cell_entries own = entered_cell(arena, assignment, person, false, column);
    struct cell_entries team = entered_cell(arena, assignment, person, true, column);
    bool personal = column == COLUMN_EXCUSED || column == COLUMN_OVERRIDE;
    *of_team = person->team && (team.dispute || (!personal && own.standing.count == 0));
    return *of_team ? team : own;
}

static json_t *cell_json(struct arena *arena, const struct assignment *assignment,
                         const struct student_mark *student, size_t column) {
    bool of_team = false;
    struct cell_entries cell = cell_to_edit(arena, assignment, student->person, column, &of_team);
    const struct entry *effect = person_entry(student->person, column);
    json_t *standing = json_array();
    VEC_EACH (entry, &cell.standing) {
        json_array_append_new(
            standing, json_pack("{s:o, s:b, s:o}", "value", json_text(entry->written), "yes",
                                entry->number != 0, "by", json_text(entry_author(arena, entry))));
    }
    bool stale = column_judges_source(column) && person_entry_is_stale(student->person, effect);
    bool inherits = effect && cell.standing.count == 0;
    return json_pack("{s:o, s:o, s:o, s:b, s:o, s:b, s:b, s:o}", "standing", standing, "seen",
                     json_texts(&cell.changes), "sheet",
                     json_text(cell.sheet ? cell.sheet->written : NULL), "sheet_replaced",
                     cell.sheet_replaced, "dispute", json_text(cell.dispute), "of_team", of_team,
                     "stale", stale, "inherited", json_text(inherits ? effect->written : NULL));
}

static json_t *cells_json(struct arena *arena, const struct assignment *assignment,
                          const struct student_mark *student) {
    json_t *cells = json_array();
    for (size_t i = COLUMN_FIRST_ENTRY; i < column_count(assignment); i++) {
        json_t *cell = cell_json(arena, assignment, student, i);
        if (i >= COLUMN_MANUAL && i - COLUMN_MANUAL < student->manual.count) {
            const struct manual_mark *mark = &student->manual.items[i - COLUMN_MANUAL];
            json_object_set_new(cell, "costs", json_mark(mark->comment_costs));
            json_object_set_new(cell, "score", mark->given ? json_mark(mark->score) : json_null());
        }
        json_array_append_new(cells, cell);
    }
    return cells;
}

static json_t *placed_json(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    json_t *array = json_array();
    const size_t *uses = count_uses(arena, gradebook);
    VEC_EACH (placed, &student->comments) {
        const struct change *place = placed->place;
        const struct comment *comment = placed->comment;
        json_t *wording =
            comment ? wording_json(comment, uses[comment - gradebook->journal->comments.items])
                    : json_pack("{s:s, s:s, s:i, s:[], s:[]}", "id", place->comment, "text",
                                placed->text, "cost", 0, "seen", "others");
        json_array_append_new(
            array,
            json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:b, s:o, s:o}", "id", place->id, "by",
                      place->by, "file", json_text(place->file), "first", json_mark(place->first),
                      "last", json_mark(place->last), "quote", json_text(place->quote), "stale",
                      placed->stale, "charged", json_mark(placed->cost), "comment", wording));
    }
    return array;
}

static json_t *ledger_json(struct arena *arena, const struct student_mark *student) {
    json_t *rows = json_array();
    struct grid ledger = ledger_student(arena, student);
    for (size_t i = 1; i < ledger.rows.count; i++) {
        json_array_append_new(rows, json_pack("{s:o, s:s}", "cells",
                                              json_texts(&ledger.rows.items[i].cells), "tone",
                                              html_tones[ledger.rows.items[i].tone]));
    }
    return rows;
}

json_t *view_marks(const struct session *session, const struct student_mark *student) {
    SCOPED_ARENA(arena);
    const struct assignment *assignment = session->work->assignment;
    json_t *notes = json_array();
    VEC_EACH (note, &student->notes) {
        json_array_append_new(notes, json_pack("{s:o, s:b}", "text", json_text(note->text), "open",
                                               note->level != NOTE_INFO));
    }
    string_list history = comments_history(arena, &session->gradebook, student);
    const char *time = student->has_time
                           ? date_format(arena, student->handed_in, assignment->policy.time_zone)
                           : NULL;
    const char *automatic = student->automatic_known ? words_out_of(arena, true, student->automatic,
                                                                    score_automatic_max(assignment))
                                                     : NULL;
    return json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "automatic", json_text(automatic),
        "student", student_json(arena, assignment, student), "pending", json_mark(student->pending),
        "handed_in", json_text(time), "notes", notes, "ledger", ledger_json(arena, student),
        "cells", cells_json(arena, assignment, student), "comments",
        placed_json(arena, &session->gradebook, student), "history", json_texts(&history));
}
