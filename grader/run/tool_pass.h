/* Runs a part's cases under one tool. */
#ifndef RUN_TOOL_PASS_H
#define RUN_TOOL_PASS_H

#include "build/build.h"
#include "run/run.h"

struct tool_pass {
    struct runner *runner;
    const struct build_subject *subject;
    const struct build *marked;
    const run_call_list *calls; /* for each case, the runs to repeat; none stands for its own */
    enum tool_use use;
    size_t tool; /* its row */
};

/* Adds each case's check and findings to `result`, whose verdicts are already in. */
bool tool_pass_run(const struct tool_pass *pass, struct part_result *result, struct error *error);

/* One run under `run->tool`, made again for as long as the tool learns from it. */
bool tool_run(struct runner *runner, struct run *run, struct job_result *ran, struct tool_log *log,
              struct error *error);

#endif
