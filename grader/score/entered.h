/* Ties the review page's changes to people and teams, and joins them with their rows. */
#ifndef SCORE_ENTERED_H
#define SCORE_ENTERED_H

#include "score/people.h"
#include "sheets/cell_entries.h"

/* Sets each person's `own` and `of_team`, given their rows. `index` finds the first person with an
 * id. Adds a line to `unplaced` for each id or column that has entries but is not in the class, or
 * is now another's. */
void entered_assign(struct arena *arena, const struct class_sheets *sheets,
                    const person_list *people, const id_index *index, string_list *unplaced);

/* What stands in one of the person's own cells, or in their team's. */
struct cell_entries entered_cell(struct arena *arena, const struct assignment *assignment,
                                 const struct person *person, bool of_team, size_t column);

#endif
