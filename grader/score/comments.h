/* The comments on a student's work, and what they cost. */
#ifndef SCORE_COMMENTS_H
#define SCORE_COMMENTS_H

#include "score/gradebook.h"
#include "score/people.h"

/* Fills in `mark->comments`, in the order of files and lines, and notes those on changed source.
 * Adds a sentence to `disputes` for each whose cost cannot be known. */
void comments_gather(struct arena *arena, const struct class_sheets *sheets,
                     const struct person *person, struct student_mark *mark, string_list *disputes);

/* What they take off that manual item, or with NULL off the total. */
double comments_cost(const struct student_mark *mark, const char *item);

/* Whether the rubric has an item of that name, of a kind that can bear a cost. */
bool comments_can_charge(const struct assignment *assignment, const char *item);

#endif
