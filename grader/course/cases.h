/* A part's cases, from its files, its cases.yaml and its Bats files. */
#ifndef COURSE_CASES_H
#define COURSE_CASES_H

#include "course/draft.h"

/* Fills in the part's cases. `table` is the `cases:` map of its cases.yaml, or NULL. */
void cases_load(struct loader *loader, struct part_draft *draft, const struct yaml_node *table);

/* Notes a mistake for each of `names` that is not a case of the part. */
void cases_check_names(struct loader *loader, struct file_line place, const struct part *part,
                       const string_list *names);

#endif
