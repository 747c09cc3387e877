#include "score/entered.h"

#include "score/stamps.h"

/* A person's changes are at their place in the list, and a team's after all those. */
struct sorting {
    struct arena *arena;
    const struct assignment *assignment;
    const person_list *people;
    const id_index *index;
    id_index teams;
    change_list *changes;
    string_list *unplaced;
};

static size_t find_owner(const struct sorting *sorting, const struct change *change) {
    size_t owner = ID_UNKNOWN;
    if (change->student) {
        owner = id_index_find(sorting->index, change->student, false);
        owner = owner == ID_UNKNOWN ? id_index_find(sorting->index, change->student, true) : owner;
    }
    /* Work that was marked under its own name may since have been given to a team. */
    const char *id = change->student ? change->student : change->team;
    return owner == ID_UNKNOWN ? id_index_find(&sorting->teams, id, true) : owner;
}

static void add_unplaced(const struct sorting *sorting, const char *line) {
    if (!strings_contain(sorting->unplaced, line)) {
        VEC_PUSH(sorting->arena, sorting->unplaced, line);
    }
}

static void note_unknown(const struct sorting *sorting, const struct change *change,
                         const char *what, const char *name) {
    add_unplaced(
        sorting,
        arena_format(
            sorting->arena,
            "%s: the entries for %s '%s' are not in effect, since %s has none of that name. "
            "Restore it, or correct or delete their lines.",
            change->path, what, name, name == change->column ? "the rubric" : "the class"));
}

static void note_anothers(const struct sorting *sorting, const struct change *change,
                          const char *other) {
    add_unplaced(sorting,
                 arena_format(sorting->arena,
                              "%s: some entries for the student '%s' are not in effect, since they "
                              "were for the work of '%s', and that id is now another student's. "
                              "In the lines with that work's source, change the id to '%s'.",
                              change->path, change->student, other, other));
}

static bool is_in_force(const struct change *change) {
    return !change->replaced &&
           (change->kind == CHANGE_PLACE || (change->kind == CHANGE_ENTRY && *change->value));
}

/* A comment is on the work, so it is the team's even if the work had no team then. */
static void give_to_person(const struct sorting *sorting, const struct change *change,
                           size_t owner) {
    const struct person *person = &sorting->people->items[owner];
    const char *other =
        stamp_other_owner(sorting->people, person, change->student, change->source, change->file);
    if (!other) {
        bool shared = person->submitter == person &&
                      (change->kind == CHANGE_PLACE || change->kind == CHANGE_REMOVE);
        owner = shared ? sorting->people->count + person->team_number : owner;
        VEC_PUSH(sorting->arena, &sorting->changes[owner], change);
    } else if (is_in_force(change)) {
        note_anothers(sorting, change, other);
    }
}

static void sort_change(const struct sorting *sorting, const struct change *change) {
    size_t owner = find_owner(sorting, change);
    if (owner < sorting->people->count) {
        give_to_person(sorting, change, owner);
    } else if (owner != ID_UNKNOWN && owner != ID_AMBIGUOUS) {
        VEC_PUSH(sorting->arena, &sorting->changes[owner], change);
    } else if (is_in_force(change)) {
        note_unknown(sorting, change, change->team ? "the team" : "the student",
                     change->team ? change->team : change->student);
    }
    if (is_in_force(change) && change->kind == CHANGE_ENTRY &&
        column_named(sorting->assignment, change->column) == NO_COLUMN) {
        note_unknown(sorting, change, "the item", change->column);
    }
}

static struct cell_entries team_cell(struct arena *arena, const struct assignment *assignment,
                                     const struct person *person, size_t column) {
    return cell_entries_of(arena, assignment, person->team_row, &person->of_team.changes, column);
}

struct cell_entries entered_cell(struct arena *arena, const struct assignment *assignment,
                                 const struct person *person, bool of_team, size_t column) {
    if (of_team) {
        return team_cell(arena, assignment, person, column);
    }
    struct cell_entries own =
        cell_entries_of(arena, assignment, person->own_row, &person->own.changes, column);
    if (person->row_is_teams) {
        struct cell_entries team = team_cell(arena, assignment, person, column);
        cell_entries_compare(arena, column_name(arena, assignment, column), &own, &team);
    }
    return own;
}

/* Sets the entries and disputes of the person or of their team, given the changes of both. */
static void join(const struct sorting *sorting, struct person *person, bool of_team) {
    struct arena *arena = sorting->arena;
    struct entered *entered = of_team ? &person->of_team : &person->own;
    const struct marks_row *row = of_team ? person->team_row : person->own_row;
    if (person->own.changes.count + person->of_team.changes.count == 0) {
        entered->entries = row ? row->entries : NULL;
        return;
    }
    struct entry *entries = ARENA_NEW(arena, struct entry, column_count(sorting->assignment));
    for (size_t i = COLUMN_FIRST_ENTRY; i < column_count(sorting->assignment); i++) {
        struct cell_entries cell = entered_cell(arena, sorting->assignment, person, of_team, i);
        if (cell.dispute) {
            VEC_PUSH(arena, &entered->disputes, cell.dispute);
        } else if (cell.standing.count > 0) {
            entries[i] = cell.standing.items[0];
        }
    }
    if (entries[COLUMN_EXCUSED].number && entries[COLUMN_OVERRIDE].given) {
        VEC_PUSH(arena, &entered->disputes, "There is both an excusal and an override");
        entries[COLUMN_EXCUSED] = entries[COLUMN_OVERRIDE] = (struct entry){0};
    }
    entered->entries = entries;
}

/* Gives the number of places that people and teams need. */
static size_t index_teams(struct sorting *sorting, const person_list *people) {
    size_t count = people->count;
    VEC_EACH (person, people) {
        size_t owner = people->count + person->team_number;
        if (!person->team) {
            continue;
        }
        id_index_add(sorting->arena, &sorting->teams, person->team->id, owner, false);
        if (person->work) {
            id_index_add(sorting->arena, &sorting->teams, person->work->submission->id, owner,
                         true);
        }
        count = owner < count ? count : owner + 1;
    }
    id_index_sort(&sorting->teams);
    return count;
}

void entered_assign(struct arena *arena, const struct class_sheets *sheets,
                    const person_list *people, const id_index *index, string_list *unplaced) {
    struct sorting sorting = {arena, sheets->marks.assignment, people, index, .unplaced = unplaced};
    size_t count = index_teams(&sorting, people);
    sorting.changes = ARENA_NEW(arena, change_list, count);
    VEC_EACH (change, &sheets->journal.changes) {
        if (change->kind != CHANGE_COMMENT) {
            sort_change(&sorting, change);
        }
    }
    VEC_EACH (person, people) {
        person->own.changes = people_repeat(people, person)
                                  ? person[-1].own.changes
                                  : sorting.changes[person - people->items];
        if (person->team) {
            person->of_team.changes = sorting.changes[people->count + person->team_number];
            join(&sorting, person, true);
        }
        join(&sorting, person, false);
    }
}
