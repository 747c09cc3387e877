/* Gives a case its verdict, from runs of the marked program. */
#ifndef RUN_VERDICT_H
#define RUN_VERDICT_H

#include "run/checker.h"
#include "run/run.h"
#include "run/trace.h"

struct output_judge {
    struct tracer tracer; /* of the marked program; it names the runner and the part too */
    struct bytes checker; /* empty if the part has none */
    bool fill_heap;       /* see struct run */
    const char *refused;  /* job_refusals of a run since this was last cleared */
};

/* Fills in `result`, but for the tools' checks.  */
bool output_judge_case(struct output_judge *judge, const struct test_case *test_case,
                       struct case_result *result, struct error *error);

/* Runs the marked program, and fails if its ASan could not start. */
bool output_run_marked(struct output_judge *judge, const struct run *run, struct job_result *result,
                       struct error *error);

/* Judges a finished run, whether or not a program really made it. */
bool output_judge_run(struct output_judge *judge, const struct test_case *test_case,
                      const struct job_result *run, struct side_runs beside,
                      struct case_result *result, struct error *error);

/* Keeps the start of what the run printed, unless the case is passed. */
bool output_keep_excerpts(struct runner *runner, const struct job_result *run,
                          struct case_result *result, struct error *error);

#endif
