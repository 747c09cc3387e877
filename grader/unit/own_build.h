/* How a student can build and run a part as marking did, and what marking's flags alone cost. */
#ifndef UNIT_OWN_BUILD_H
#define UNIT_OWN_BUILD_H

#include "build/build.h"
#include "run/verdict.h"

/* Fills in the result's rerun_ fields, with no job. */
void own_build_describe(struct arena *arena, const struct build_subject *subject,
                        const struct build *build, struct part_result *result);

/* Where a Makefile built a program that failed a case, builds it again with none of our flags and
 * runs the failed cases. It sets passes_as_written, and adds a note. No verdict changes, even if
 * this fails. */
void own_build_compare(const struct output_judge *marked, const struct build *build,
                       struct part_result *result);

#endif
