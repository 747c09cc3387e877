/* The automatic marks of one part, and of a list of rules. */
#ifndef SCORE_PARTS_H
#define SCORE_PARTS_H

#include "score/gradebook.h"

/* A sum of marks without the dust of binary fractions: 12 times 20/12 is 20. */
double mark_tidy(double mark);

/* `unit` is marked. What a person should know goes in `notes`, under the part's name. */
struct part_mark score_part(struct arena *arena, const struct unit *unit, bool thorough,
                            note_list *notes);

/* The rules on the whole submission. */
rule_mark_list score_submission_rules(struct arena *arena, const struct assignment *assignment,
                                      const struct work *work, note_list *notes);

double rule_marks_sum(const rule_mark_list *marks);

#endif
