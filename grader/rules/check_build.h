/* The rules that are judged on how the part came to build. */
#ifndef RULES_CHECK_BUILD_H
#define RULES_CHECK_BUILD_H

#include "build/build.h"
#include "model/result.h"

/* Fills in the results of those rules. Where the build departed from the rubric and no rule covers
 * that, a note says so. Fails only through a fault of ours. */
bool build_rules_judge(struct runner *runner, const struct build_subject *subject,
                       const struct build *build, struct part_result *result, struct error *error);

#endif
