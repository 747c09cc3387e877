#include "score/rows.h"

#include "score/entered.h"
#include "score/stamps.h"
#include "sheets/merged_marks.h"

/* Whoever can own a row has a seat: each id among the people, and after them each team. */
struct seats {
    const person_list *people;
    id_index index;
    const struct marks_row **rows;
    size_t count;
    string_list *unplaced;
};

static struct seats make_seats(struct arena *arena, const person_list *people,
                               const id_index *of_people, const struct groups *groups,
                               string_list *unplaced) {
    size_t count = people->count + people_count_teams(people, groups);
    struct seats seats = {.people = people,
                          .rows = ARENA_NEW(arena, const struct marks_row *, count),
                          .count = count,
                          .unplaced = unplaced};
    VEC_EACH (entry, of_people) {
        VEC_PUSH(arena, &seats.index, *entry);
    }
    for (size_t i = 0; i < groups->teams.count; i++) {
        const char *id = groups->teams.items[i].id;
        if (team_can_have_row(of_people, id)) {
            id_index_add(arena, &seats.index, id, people->count + i, false);
            id_index_add(arena, &seats.index, path_name(id), people->count + i, true);
        }
    }
    /* A team's row may also go by its submission's id. */
    VEC_EACH (person, people) {
        const char *id = person->team && person->work ? person->work->submission->id : NULL;
        if (id && team_can_have_row(of_people, id)) {
            id_index_add(arena, &seats.index, id, people->count + person->team_number, true);
        }
    }
    id_index_sort(&seats.index);
    return seats;
}

/* Such a row has no seat even while it is blank, since the name in it is still the other's. */
static bool is_anothers(struct arena *arena, const struct seats *seats, size_t seat,
                        const struct marks_row *row, const char *path) {
    const person_list *people = seats->people;
    const char *other = seat < people->count ? stamp_other_owner(people, &people->items[seat],
                                                                 row->id, row->source, NULL)
                                             : NULL;
    if (other && row->has_entries) {
        VEC_PUSH(
            arena, seats->unplaced,
            arena_format(arena,
                         "%s: row %zu is not in effect, since it was for the work of '%s', and the "
                         "id '%s' is now another student's. Move its entries to a row for '%s'.",
                         path, row->row + 1, other, row->id, other));
    }
    return other != NULL;
}

static void seat_row(struct seats *seats, const struct marks_row *row, const char *path,
                     struct faults *faults) {
    size_t seat = id_index_find(&seats->index, row->id, false);
    seat = seat == ID_UNKNOWN ? id_index_find(&seats->index, row->id, true) : seat;
    if (is_anothers(faults->arena, seats, seat, row, path)) {
        return;
    }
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

static const struct marks_row *own_row(const struct seats *seats, const struct person *person) {
    while (people_repeat(seats->people, person)) {
        person--;
    }
    return seats->rows[person - seats->people->items];
}

static const struct marks_row *team_row(const struct seats *seats, size_t number) {
    return seats->rows[seats->people->count + number];
}

/* A marker's sheet, and so its defaults, are for those who have a row in it. */
static void take_sheet(const struct marks_sheet *sheet, const struct seats *seats,
                       struct faults *faults) {
    /* The last merge is used again, so that a clash is not listed for each student. */
    const struct marks_row *earlier = NULL;
    const struct marks_row *merged = sheet->defaults;
    VEC_EACH (person, seats->people) {
        bool has_row = own_row(seats, person) != NULL;
        if (sheet->marker && !has_row && !(person->team && team_row(seats, person->team_number))) {
            continue;
        }
        if (person->default_row != earlier) {
            earlier = person->default_row;
            merged = marks_rows_merge(faults->arena, earlier, sheet, sheet->defaults, faults);
        }
        person->default_row = merged;
        person->marker =
            sheet->marker && (has_row || !person->marker) ? sheet->marker : person->marker;
    }
}

/* Each sheet may have one row for a seat. */
static void seat_sheets(struct arena *arena, const struct class_sheets *sheets,
                        const struct seats *seats, struct faults *faults) {
    marks_sheet_list all = class_sheets_all_marks(arena, sheets);
    VEC_EACH (sheet, &all) {
        struct seats own = *seats;
        own.rows = ARENA_NEW(arena, const struct marks_row *, own.count);
        VEC_EACH (row, &sheet->rows) {
            seat_row(&own, row, sheet->table.path, faults);
        }
        for (size_t i = 0; i < own.count; i++) {
            seats->rows[i] = marks_rows_merge(arena, seats->rows[i], sheet, own.rows[i], faults);
        }
        take_sheet(sheet, &own, faults);
    }
}

bool rows_assign(struct arena *arena, const struct class_sheets *sheets, const person_list *people,
                 string_list *unplaced, struct error *error) {
    struct faults faults = {.arena = arena};
    id_index index = people_index(arena, people);
    struct seats seats = make_seats(arena, people, &index, &sheets->groups, unplaced);
    seat_sheets(arena, sheets, &seats, &faults);
    VEC_EACH (person, people) {
        const struct team *team = person->team;
        person->own_row = own_row(&seats, person);
        if (team) {
            size_t namesake = id_index_find(&index, team->id, false);
            person->team_row = team_row(&seats, person->team_number);
            person->row_is_teams =
                !person->team_row &&
                (team->members.count == 1 || namesake == (size_t)(person - people->items));
        } else if (person->idle_team) {
            person->idle_team_row =
                team_row(&seats, (size_t)(person->idle_team - sheets->groups.teams.items));
        }
    }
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

bool person_entry_is_stale(const struct person *person, const struct entry *entry) {
    return entry && *entry->source && !stamp_fits(entry->source, person_work(person), NULL);
}
