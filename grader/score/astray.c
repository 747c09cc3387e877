#include "score/astray.h"

static const struct entry *given(const struct entered *entered, size_t column) {
    return entered->entries && entered->entries[column].given ? &entered->entries[column] : NULL;
}

/* A marker may well give 0 for nothing. Any other mark, or a comment on lines, suggests work. */
static bool judges_work(const struct assignment *assignment, const struct entered *entered) {
    bool judges = false;
    for (size_t column = COLUMN_FIRST_ENTRY; column < column_count(assignment); column++) {
        const struct entry *entry = given(entered, column);
        judges |=
            entry && entry->number != 0 && (column == COLUMN_DEDUCTION || column >= COLUMN_MANUAL);
    }
    VEC_EACH (change, &entered->changes) {
        judges |= (*change)->kind == CHANGE_PLACE && !(*change)->replaced;
    }
    return judges;
}

/* Until the work had a team, all that was entered for it went under the submitter's id. */
static bool lacks_submitters_entry(const struct assignment *assignment,
                                   const struct person *person) {
    for (size_t column = COLUMN_FIRST_ENTRY; column < column_count(assignment); column++) {
        const struct entry *entry = given(&person->submitter->own, column);
        bool moves_mark = entry && column != COLUMN_EXCUSED && column != COLUMN_REVIEWED &&
                          column != COLUMN_COMMENT &&
                          !(column == COLUMN_DEDUCTION && entry->number == 0);
        if (moves_mark && !given(&person->own, column) && !given(&person->of_team, column)) {
            return true;
        }
    }
    return false;
}

void astray_note(struct arena *arena, const struct assignment *assignment,
                 const struct person *person, note_list *notes) {
    bool overridden =
        given(&person->own, COLUMN_OVERRIDE) || given(&person->of_team, COLUMN_OVERRIDE);
    if (overridden) {
        return;
    }
    if (!person_work(person) &&
        (judges_work(assignment, &person->own) || judges_work(assignment, &person->of_team))) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "A person has marked this %s, but no work was found; find the work, clear the "
                 "entries or give an override.",
                 judges_work(assignment, &person->own) ? "student" : "student's team");
    }
    if (person_work(person) && person->idle_team_row && person->idle_team_row->has_entries) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The entries for the team '%s' do not count, since this work is not under the "
                 "team's name; rename the work, or move the entries.",
                 person->idle_team->id);
    }
    if (person->submitter && lacks_submitters_entry(assignment, person)) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "An entry under the id of the member who handed in counts for that member alone; "
                 "if it is the team's, enter it for the others too, and if not, tick 'reviewed'.");
    }
}
