/* Gets a result for every unit: from its record, or by running it under Bats. */
#ifndef HARNESS_HARNESS_H
#define HARNESS_HARNESS_H

#include "harness/pending.h"

/* Marks the selected units of the classes, and fills in any other that has a record. After a fault
 * of ours a unit's status is PART_GRADER_ERROR, and a note says why. */
void harness_mark(struct arena *arena, const struct harness *harness, struct class_work *classes,
                  size_t count);

#endif
