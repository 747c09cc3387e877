/* Runs a part's cases under a memory tool. What it finds never changes a verdict. */
#ifndef RUN_TOOL_PASS_H
#define RUN_TOOL_PASS_H

#include "run/run.h"
#include "run/trace.h"

struct memory_pass {
    struct runner *runner;
    const struct build_subject *subject;
    const struct build *marked;
    enum build_kind kind;       /* BUILD_ASAN or BUILD_VALGRIND */
    bool cold;                  /* start Valgrind afresh for each case */
    const run_call_list *calls; /* for each case, the runs that its Bats test made */
};

/* Adds each case's check and findings to `result`, whose verdicts are already in. */
bool memory_check_part(const struct memory_pass *pass, struct part_result *result,
                       struct error *error);

#endif
