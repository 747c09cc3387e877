/* The course's own solutions, marked as a submission is, and the limits that follow their time. */
#ifndef UNIT_REFERENCES_H
#define UNIT_REFERENCES_H

#include "model/work.h"

/* The time limit of a reference whose own time decides the part's limit. */
enum {
    REFERENCES_MEASURING_MS = 120000
};

/* Adds one work to the class, made of every part's reference solution. */
bool references_add(struct arena *arena, struct class_work *cohort, struct error *error);

/* Gives the class the limits that a merge has settled, and makes `timing` a class of the references
 * whose time is still needed. It has no work if there is none. */
bool references_plan_timing(struct arena *arena, struct class_work *cohort,
                            struct class_work *timing, struct error *error);
/* Gives the class the limits that follow from `timing`, once that is marked. The references'
 * records keep the limits the same from run to run. */
bool references_derive_limits(struct arena *arena, struct class_work *cohort,
                              const struct class_work *timing, struct error *error);

/* Of all in the course that can change a part's results. Call it before the limits are derived. */
struct hash references_part_key(const struct part *part);

/* Gives a part of the class these derived limits, here and in every later run on its store. */
bool references_settle_limits(struct arena *arena, struct class_work *cohort, size_t part,
                              long cpu_ms, long wall_ms, struct error *error);

#endif
