/* Ties the rows of the marks sheet to people and teams. */
#ifndef SCORE_ROWS_H
#define SCORE_ROWS_H

#include "score/people.h"

/* Sets each person's rows, merged from all the marks sheets. A usage error lists the rows with
 * entries that fit nobody or several, that repeat another or that clash with another sheet's.
 * Changes from the review page that fit nobody are only listed, in `unplaced`, as are entries whose
 * id has passed to another student. */
bool rows_assign(struct arena *arena, const struct class_sheets *sheets, const person_list *people,
                 string_list *unplaced, struct error *error);

/* The person's own entry, else the team's, else the class's; NULL if all are blank. */
const struct entry *person_entry(const struct person *person, size_t column);
/* Whether the entry, which may be NULL, was made for other work than the person now has. */
bool person_entry_is_stale(const struct person *person, const struct entry *entry);

#endif
