/* A part's known-wrong and known-right programs. */
#ifndef COURSE_KNOWN_PROGRAMS_H
#define COURSE_KNOWN_PROGRAMS_H

#include "course/draft.h"

/* Fills in the known programs of a part that has its cases. `table` is the `wrong:` map of its
 * cases.yaml, or NULL. A wrong program may also break one of the assignment's `file_rules`. */
void known_programs_load(struct loader *loader, struct part_draft *draft,
                         const rule_list *file_rules, const struct yaml_node *table);

#endif
