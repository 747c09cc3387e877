/* Ties the review page's changes to people and teams, and joins them with their rows. */
#ifndef SCORE_ENTERED_H
#define SCORE_ENTERED_H

#include "score/people.h"

/* Sets each person's `own` and `of_team`, given their rows. `index` finds the first person with an
 * id. Adds a line to `unplaced` for each id or column that has entries but is not in the class. */
void entered_assign(struct arena *arena, const struct class_sheets *sheets,
                    const person_list *people, const id_index *index, string_list *unplaced);

/* "style: 4; override: 20" for the cells that the page has filled or cleared, or "". */
const char *entered_summary(struct arena *arena, const struct entered *entered);

#endif
