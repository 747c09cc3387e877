/* A part's cases, from its files, its cases.yaml and its Bats files. */
#ifndef LOAD_CASES_H
#define LOAD_CASES_H

#include "course/draft.h"

/* Fills in the part's cases. `table` is the `cases:` map of its cases.yaml, or NULL. */
void cases_load(struct loader *loader, struct part_draft *draft, const struct yaml_node *table);

#endif
