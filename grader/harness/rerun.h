/* Runs one case afresh, for a person who wants to see it. No record is read or changed. */
#ifndef HARNESS_RERUN_H
#define HARNESS_RERUN_H

#include "harness/harness.h"

struct rerun {
    const struct test_case *test_case;
    struct part_result part;
    const struct case_result *result;
    bool ran;              /* false if it did not build, or if the case is a Bats test */
    struct job_result run; /* the marked run that gave the verdict */
};

/* `store` holds the unit's source. */
bool rerun_case(struct arena *arena, const struct harness *harness, const struct store *store,
                const struct unit *unit, const char *case_name, struct rerun *rerun,
                struct error *error);

#endif
