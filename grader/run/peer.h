/* A case's `client` or `server`: a program of the instructor's that the student's talks to. */
#ifndef RUN_PEER_H
#define RUN_PEER_H

#include "model/result.h"
#include "sandbox/runner.h"

/* Each of these does nothing for a case that has no peer. */

/* A script is its own program. A source that does not build is a failure of ours. */
bool peer_build(struct runner *runner, const struct test_case *test_case, struct bytes *program,
                struct error *error);
/* Runs `job`, with the peer beside its command. The result's pid is still the command's. Fails if
 * the peer crashed or could not start, which is never a verdict. */
bool peer_run(struct runner *runner, const struct test_case *test_case, const struct job *job,
              struct job_result *result, struct error *error);
/* Fails a case whose client was never started, and says why. */
void peer_judge(struct arena *arena, const struct job_result *run, struct case_result *result);

#endif
