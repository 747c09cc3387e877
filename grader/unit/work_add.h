/* Turns a submission into units. */
#ifndef UNIT_WORK_ADD_H
#define UNIT_WORK_ADD_H

#include "model/work.h"

/* Adds a submission, with one source for each of the assignment's parts, and stores its files. The
 * rules on files are judged on `tree`; without one they count as kept. */
bool work_add(struct arena *arena, struct class_work *cohort, struct submission *submission,
              const struct tree *tree, const struct part_source *sources, struct error *error);

#endif
