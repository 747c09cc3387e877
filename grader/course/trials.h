/* A part's known-wrong and known-right programs. */
#ifndef COURSE_TRIALS_H
#define COURSE_TRIALS_H

#include "course/draft.h"

/* Fills in the trials of a part that has its cases. `table` is the `wrong:` map of its cases.yaml,
 * or NULL. A wrong program may also break one of the assignment's `file_rules`. */
void trials_load(struct loader *loader, struct part_draft *draft, const rule_list *file_rules,
                 const struct yaml_node *table);

#endif
