/* `fail-malloc: each`. A case is run once to list the allocations that the student's lines make,
 * and then once with each of them failing. The build has ASan, and Valgrind has no part in it, so a
 * quick pass gives the same verdicts. */
#ifndef RUN_FAIL_MALLOC_H
#define RUN_FAIL_MALLOC_H

#include "build/build.h"
#include "model/result.h"

/* Fails each case of `result` that has the setting and has earned something so far, if a failed
 * allocation leads to a crash, a limit or a finding that the case does not have anyway. Call it
 * after ASan's pass, which proves the tool. */
bool fail_malloc_run(struct runner *runner, const struct build_subject *subject,
                     const struct build *marked, struct part_result *result, struct error *error);

#endif
