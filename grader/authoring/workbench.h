/* A part's reference solution, built and run on every case in a sandbox that stays open, so that
 * other programs and made-up runs can be judged beside it. It shares the records of marking. */
#ifndef AUTHORING_WORKBENCH_H
#define AUTHORING_WORKBENCH_H

#include "harness/harness.h"
#include "run/verdict.h"

/* Where a part's experiments run and are recorded. */
struct workplace {
    const struct harness *harness;
    const struct store *store;
    const struct part *part;
    const struct known_program
        *right; /* a known-right program to stand in for the reference, or NULL */
};

/* It points into itself, so it is never copied. */
struct workbench {
    struct runner runner;
    struct part_source source;
    struct build_subject subject;
    struct build build;           /* its program is empty if the reference does not build */
    struct output_judge judge;    /* of the reference */
    VEC(struct test_case) inputs; /* the part's cases, and then each on its also_inputs */
    struct job_result *runs; /* the first attempt on each; zeroed for a Bats test or no program */
};

/* The caller calls workbench_close, whether or not this succeeds. */
bool workbench_open(struct arena *arena, const struct workplace *place, struct workbench *bench,
                    struct error *error);
void workbench_close(struct workbench *bench);

#endif
