/* Judges a run that talked: to a dialogue, or to an interactor. */
#ifndef RUN_CONVERSATION_H
#define RUN_CONVERSATION_H

#include "base/error.h"
#include "model/result.h"
#include "sandbox/job.h"

/* Completes `result`, which has been judged on how the run ended. Unless the case passes, its
 * detail then shows the conversation up to where it went wrong. */
bool conversation_judge(struct arena *arena, const struct test_case *test_case,
                        const struct job_result *run, struct case_result *result,
                        struct error *error);

#endif
