#include "score/rows.h"

#include "score/entered.h"
#include "sheets/merged_marks.h"

/* Whoever can own a row has a seat: each id among the people, and after them each team. */
struct seats {
    id_index index;
    const struct marks_row **rows;
    const char **markers;
    size_t count;
};

static bool shares_id_with_previous(const person_list *people, const struct person *person) {
    return person > people->items && text_equal(person[-1].id, person->id);
}

static id_index index_people(struct arena *arena, const person_list *people) {
    id_index index = {0};
    VEC_EACH (person, people) {
        if (shares_id_with_previous(people, person)) {
            continue;
        }
        size_t seat = (size_t)(person - people->items);
        id_index_add(arena, &index, person->id, seat, false);
        if (person->member && person->member->alias) {
            id_index_add(arena, &index, person->member->alias, seat, true);
        }
        if (person->listed) {
            id_index_add(arena, &index, person->listed->id, seat, true);
            VEC_EACH (alias, &person->listed->aliases) {
                id_index_add(arena, &index, *alias, seat, true);
            }
        }
    }
    id_index_sort(&index);
    return index;
}

static size_t count_teams(const person_list *people, const struct groups *groups) {
    size_t count = groups->teams.count;
    VEC_EACH (person, people) {
        count = person->team && person->team_number >= count ? person->team_number + 1 : count;
    }
    return count;
}

/* A team that goes by one member's id has no row of its own: that row is the member's. */
static bool team_has_seat(const id_index *people_index, const char *id) {
    return id_index_find(people_index, id, false) == ID_UNKNOWN;
}

static struct seats make_seats(struct arena *arena, const person_list *people,
                               const struct groups *groups) {
    id_index people_index = index_people(arena, people);
    size_t count = people->count + count_teams(people, groups);
    struct seats seats = {.index = index_people(arena, people),
                          .rows = ARENA_NEW(arena, const struct marks_row *, count),
                          .markers = ARENA_NEW(arena, const char *, count),
                          .count = count};
    for (size_t i = 0; i < groups->teams.count; i++) {
        const char *id = groups->teams.items[i].id;
        if (team_has_seat(&people_index, id)) {
            id_index_add(arena, &seats.index, id, people->count + i, false);
            id_index_add(arena, &seats.index, path_name(id), people->count + i, true);
        }
    }
    /* A team's row may also go by its submission's id. */
    VEC_EACH (person, people) {
        const char *id = person->team && person->work ? person->work->submission->id : NULL;
        if (id && team_has_seat(&people_index, id)) {
            id_index_add(arena, &seats.index, id, people->count + person->team_number, true);
        }
    }
    id_index_sort(&seats.index);
    return seats;
}

static void seat_row(struct seats *seats, const struct marks_row *row, const char *path,
                     struct faults *faults) {
    size_t seat = id_index_find(&seats->index, row->id, false);
    seat = seat == ID_UNKNOWN ? id_index_find(&seats->index, row->id, true) : seat;
    if (seat == ID_UNKNOWN || seat == ID_AMBIGUOUS) {
        if (row->has_entries) {
            fault_add(faults, path, row->row, "the id %s %s", fault_quote(faults->arena, row->id),
                      seat == ID_UNKNOWN
                          ? "has no submission and is not on the roster; correct it, clear the "
                            "row, or add the student to the roster"
                          : "fits several students; write it in full, as text");
        }
    } else if (!seats->rows[seat]) {
        seats->rows[seat] = row;
    } else if (row->has_entries || seats->rows[seat]->has_entries) {
        fault_add(faults, path, row->row,
                  "the id %s is that of row %zu too; keep one row, or restore lost leading zeros",
                  fault_quote(faults->arena, row->id), seats->rows[seat]->row + 1);
    }
}

/* Each sheet may have one row for a seat. Gives the merged row of class defaults, or NULL. */
static const struct marks_row *seat_sheets(struct arena *arena, const struct class_sheets *sheets,
                                           const struct seats *seats, struct faults *faults) {
    const struct marks_row *defaults = NULL;
    marks_sheet_list all = class_sheets_all_marks(arena, sheets);
    VEC_EACH (sheet, &all) {
        struct seats own = *seats;
        own.rows = ARENA_NEW(arena, const struct marks_row *, own.count);
        VEC_EACH (row, &sheet->rows) {
            seat_row(&own, row, sheet->table.path, faults);
        }
        for (size_t i = 0; i < own.count; i++) {
            seats->rows[i] = marks_rows_merge(arena, seats->rows[i], sheet, own.rows[i], faults);
            seats->markers[i] = own.rows[i] && sheet->marker ? sheet->marker : seats->markers[i];
        }
        defaults = marks_rows_merge(arena, defaults, sheet, sheet->defaults, faults);
    }
    return defaults;
}

bool rows_assign(struct arena *arena, const struct class_sheets *sheets, const person_list *people,
                 string_list *unplaced, struct error *error) {
    struct faults faults = {.arena = arena};
    struct seats seats = make_seats(arena, people, &sheets->groups);
    const struct marks_row *defaults = seat_sheets(arena, sheets, &seats, &faults);
    VEC_EACH (person, people) {
        person->own_row = shares_id_with_previous(people, person)
                              ? person[-1].own_row
                              : seats.rows[person - people->items];
        if (person->team) {
            person->team_row = seats.rows[people->count + person->team_number];
        }
        person->default_row = defaults;
        person->marker = seats.markers[person - people->items];
    }
    id_index index = index_people(arena, people);
    entered_assign(arena, sheets, people, &index, unplaced);
    return faults_none(&faults, error);
}

const struct entry *person_entry(const struct person *person, size_t column) {
    const struct entry *rows[] = {person->own.entries, person->of_team.entries,
                                  person->default_row ? person->default_row->entries : NULL};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i] && rows[i][column].given) {
            return &rows[i][column];
        }
    }
    return NULL;
}

const char *person_stamp(struct arena *arena, const struct person *person) {
    return source_stamp(arena, person_work(person) ? &person->work->fingerprint : NULL);
}

static struct subject subject_of(struct arena *arena, const struct person *person,
                                 const struct student_mark *mark) {
    bool has_automatic = mark && mark->automatic_known && !person->has_rival;
    return (struct subject){.id = person->id,
                            .name = person->name,
                            .team = person->team ? person->team->id : NULL,
                            .source = person_stamp(arena, person),
                            .row = person->own_row,
                            .review = entered_summary(arena, &person->own),
                            .has_automatic = has_automatic,
                            .automatic = has_automatic ? mark->automatic : 0};
}

static struct subject team_subject(struct arena *arena, const struct person *member) {
    string_list ids = {0};
    VEC_EACH (other, &member->team->members) {
        VEC_PUSH(arena, &ids, other->id);
    }
    return (struct subject){.id = member->team->id,
                            .name = arena_format(arena, "team: %s", strings_join(arena, &ids, " ")),
                            .team = member->team->id,
                            .source = person_stamp(arena, member),
                            .row = member->team_row,
                            .review = entered_summary(arena, &member->of_team)};
}

bool rows_subjects(struct arena *arena, const struct gradebook *gradebook,
                   const struct class_sheets *sheets, subject_list *subjects, struct error *error) {
    person_list people = people_gather(arena, gradebook->work, sheets);
    string_list unplaced = {0};
    if (!rows_assign(arena, sheets, &people, &unplaced, error)) {
        return false;
    }
    id_index index = index_people(arena, &people);
    bool *team_done = ARENA_NEW(arena, bool, count_teams(&people, &sheets->groups));
    size_t next_mark = 0;
    VEC_EACH (person, &people) {
        const struct student_mark *mark = NULL;
        if (next_mark < gradebook->students.count &&
            text_equal(gradebook->students.items[next_mark].file_name, person->file_name)) {
            mark = &gradebook->students.items[next_mark++];
        }
        const struct team *team = person->team;
        if (team && !team_done[person->team_number] && team_has_seat(&index, team->id) &&
            (team->members.count > 1 || person->team_row)) {
            team_done[person->team_number] = true;
            VEC_PUSH(arena, subjects, team_subject(arena, person));
        }
        if (!shares_id_with_previous(&people, person)) {
            VEC_PUSH(arena, subjects, subject_of(arena, person, mark));
        }
    }
    return true;
}
