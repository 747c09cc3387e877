#include "score/entered.h"

#include "base/encoding.h"
#include "sheets/claims.h"

#include <string.h>

/* A person's changes are at their place in the list, and a team's after all those. */
struct sorting {
    struct arena *arena;
    const struct assignment *assignment;
    const id_index *people;
    id_index teams;
    change_list *changes;
    string_list *unplaced;
};

static size_t find_owner(const struct sorting *sorting, const struct change *change) {
    size_t owner = ID_UNKNOWN;
    if (change->student) {
        owner = id_index_find(sorting->people, change->student, false);
        owner = owner == ID_UNKNOWN ? id_index_find(sorting->people, change->student, true) : owner;
    }
    /* Work that was marked under its own name may since have been given to a team. */
    const char *id = change->student ? change->student : change->team;
    return owner == ID_UNKNOWN ? id_index_find(&sorting->teams, id, true) : owner;
}

static void note_unplaced(const struct sorting *sorting, const struct change *change,
                          const char *what, const char *name) {
    struct arena *arena = sorting->arena;
    const char *line = arena_format(
        arena,
        "%s: the entries for %s '%s' are not in effect, since %s has none of that name. "
        "Restore it, or correct or delete their lines.",
        change->path, what, name, name == change->column ? "the rubric" : "the class");
    if (!strings_contain(sorting->unplaced, line)) {
        VEC_PUSH(arena, sorting->unplaced, line);
    }
}

static void sort_change(const struct sorting *sorting, const struct change *change) {
    bool is_entry = change->kind == CHANGE_ENTRY && *change->value;
    bool counts = !change->replaced && (is_entry || change->kind == CHANGE_PLACE);
    size_t owner = find_owner(sorting, change);
    if (owner != ID_UNKNOWN && owner != ID_AMBIGUOUS) {
        VEC_PUSH(sorting->arena, &sorting->changes[owner], change);
    } else if (counts) {
        note_unplaced(sorting, change, change->team ? "the team" : "the student",
                      change->team ? change->team : change->student);
    }
    if (counts && is_entry && claims_column(sorting->assignment, change->column) == NO_COLUMN) {
        note_unplaced(sorting, change, "the item", change->column);
    }
}

static struct entered join(const struct sorting *sorting, const struct marks_row *row,
                           const change_list *changes) {
    struct arena *arena = sorting->arena;
    struct entered entered = {.changes = *changes, .entries = row ? row->entries : NULL};
    if (changes->count == 0) {
        return entered;
    }
    struct entry *entries = ARENA_NEW(arena, struct entry, column_count(sorting->assignment));
    for (size_t i = COLUMN_FIRST_ENTRY; i < column_count(sorting->assignment); i++) {
        struct claims claims = claims_on_cell(arena, sorting->assignment, row, changes, i);
        if (claims.dispute) {
            VEC_PUSH(arena, &entered.disputes, claims.dispute);
        } else if (claims.standing.count > 0) {
            entries[i] = claims.standing.items[0];
        }
    }
    if (entries[COLUMN_EXCUSED].number && entries[COLUMN_OVERRIDE].given) {
        VEC_PUSH(arena, &entered.disputes, "There is both an excusal and an override");
        entries[COLUMN_EXCUSED] = entries[COLUMN_OVERRIDE] = (struct entry){0};
    }
    entered.entries = entries;
    return entered;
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
    struct sorting sorting = {arena, sheets->marks.assignment, index, .unplaced = unplaced};
    size_t count = index_teams(&sorting, people);
    sorting.changes = ARENA_NEW(arena, change_list, count);
    VEC_EACH (change, &sheets->journal.changes) {
        if (change->kind != CHANGE_COMMENT) {
            sort_change(&sorting, change);
        }
    }
    VEC_EACH (person, people) {
        person->own =
            person > people->items && text_equal(person[-1].id, person->id)
                ? person[-1].own
                : join(&sorting, person->own_row, &sorting.changes[person - people->items]);
        if (person->team) {
            person->of_team = join(&sorting, person->team_row,
                                   &sorting.changes[people->count + person->team_number]);
        }
    }
}

const char *entered_summary(struct arena *arena, const struct entered *entered) {
    string_list cells = {0};
    VEC_EACH (each, &entered->changes) {
        const struct change *change = *each;
        if (change->kind == CHANGE_ENTRY && !change->replaced &&
            (*change->value || change->sheet)) {
            const char *value = *change->value ? change->value : "(cleared)";
            VEC_PUSH(arena, &cells,
                     arena_format(arena, "%s: %s", change->column,
                                  encoding_printable_line(arena, value)));
        }
    }
    return strings_join(arena, &cells, "; ");
}
