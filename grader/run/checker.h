/* An instructor's checker, called as Kattis calls one; see docs/cases.md. It reads what students'
 * programs print, so it runs in the sandbox too, between their jobs. */
#ifndef RUN_CHECKER_H
#define RUN_CHECKER_H

#include "course/assignment.h"
#include "sandbox/runner.h"

struct checker_answer {
    double share;        /* of the case's marks; 0 when it rejects */
    const char *message; /* printable, or NULL */
};

bool checker_build(struct runner *runner, const struct part *part, struct bytes *checker,
                   struct error *error);

/* The same program's runs on other input. */
struct side_runs {
    const struct job_result *baseline; /* NULL if the case has none */
    const struct job_result *also;     /* one for each of its also_inputs */
};

/* For a program that does just the same on any input. */
struct side_runs side_runs_alike(struct arena *arena, const struct test_case *test_case,
                                 const struct job_result *run);

/* Judges `run`. Fails unless the checker plainly accepts or rejects. */
bool checker_ask(struct runner *runner, struct bytes checker, const struct test_case *test_case,
                 const struct job_result *run, struct side_runs beside,
                 struct checker_answer *answer, struct error *error);

#endif
