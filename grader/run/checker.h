/* An instructor's checker or interactor, called as Kattis calls one; see docs/cases.md. It reads
 * what students' programs print, so it runs in the sandbox too, between their jobs. */
#ifndef RUN_CHECKER_H
#define RUN_CHECKER_H

#include "course/assignment.h"
#include "sandbox/runner.h"

struct checker_answer {
    double share;        /* of the case's marks; 0 when it rejects */
    const char *message; /* printable, or NULL */
};

/* Does nothing for a part that has neither. */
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

/* The job of the part's interactor for this case, to go in the program's job. NULL on failure. */
const struct job *checker_as_interactor(struct arena *arena, const struct part *part,
                                        const struct test_case *test_case, struct error *error);
/* Of a job that has run; `role` is "checker" or "interactor". */
bool checker_read_answer(struct arena *arena, const char *role, const char *case_name,
                         const struct job_result *result, struct checker_answer *answer,
                         struct error *error);

#endif
