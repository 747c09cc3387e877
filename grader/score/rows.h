/* Ties the rows of the marks sheet to people and teams. */
#ifndef SCORE_ROWS_H
#define SCORE_ROWS_H

#include "score/gradebook.h"
#include "score/people.h"
#include "sheets/refresh.h"

/* Sets each person's rows, merged from all the marks sheets. A usage error lists the rows with
 * entries that fit nobody or several, that repeat another or that clash with another sheet's.
 * Changes from the review page that fit nobody are only listed, in `unplaced`. */
bool rows_assign(struct arena *arena, const struct class_sheets *sheets, const person_list *people,
                 string_list *unplaced, struct error *error);

/* The person's own entry, else the team's, else the class's; NULL if all are blank. */
const struct entry *person_entry(const struct person *person, size_t column);

/* The stamp of what the person handed in. */
const char *person_stamp(struct arena *arena, const struct person *person);

/* Everyone who should have a row in the sheet, each team just before its first member. */
bool rows_subjects(struct arena *arena, const struct gradebook *gradebook,
                   const struct class_sheets *sheets, subject_list *subjects, struct error *error);

#endif
