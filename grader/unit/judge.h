/* Builds, runs and judges one part of one submission. */
#ifndef UNIT_JUDGE_H
#define UNIT_JUDGE_H

#include "build/build.h"
#include "model/result.h"
#include "tools/tool.h"

/* The result lives in the runner's arena. Fails only through a fault of ours. */
bool judge_part(struct runner *runner, const struct build_subject *subject, enum tool_use use,
                bool diagnose, struct part_result *result, struct error *error);

/* Only the cases and their memory checks, into a result from result_without_runs. */
bool judge_runs(struct runner *runner, const struct build_subject *subject,
                const struct build *build, enum tool_use use, struct part_result *result,
                struct error *error);

#endif
