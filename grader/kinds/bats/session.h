/* Judges a case that is a test in an instructor's Bats file. Bats runs outside the sandbox, and
 * each call of its `student` command is one run of the program inside. See docs/cases.md. */
#ifndef KINDS_BATS_SESSION_H
#define KINDS_BATS_SESSION_H

#include "run/run.h"
#include "run/verdict.h"

/* Fills in `result`, but for the tools' checks, and gives the runs for the tools to repeat. A test
 * that is broken is a failure of ours, never a verdict. */
bool script_case_judge(struct output_judge *judge, const struct test_case *test_case,
                       struct case_result *result, run_call_list *calls, struct error *error);

#endif
