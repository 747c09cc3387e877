/* Runs a built program on a case. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "build/flags.h"
#include "sandbox/runner.h"
#include "tools/tool.h"

/* One of the runs that a case asks for, as a Bats test does. It stands in for the case's own
 * arguments, input and files. */
struct run_call {
    string_list args;
    struct bytes input;
    file_list files;
};
typedef VEC(struct run_call) run_call_list;

/* The job that does it. */
bool run_job(struct arena *arena, const struct run *run, struct job *job, struct error *error);

bool run_case(struct runner *runner, const struct run *run, struct job_result *result,
              struct error *error);

#endif
