/* Runs one case afresh, for a person who wants to see it. No record is read or changed. */
#ifndef UNIT_RERUN_H
#define UNIT_RERUN_H

#include "model/work.h"
#include "unit/judge.h"

struct rerun {
    const struct test_case *test_case;
    struct part_result part;
    const struct case_result *result;
    bool ran;              /* false if it did not build, or if the case is a Bats test */
    struct job_result run; /* the marked run that gave the verdict */
};

/* `store` holds the unit's source. */
bool rerun_case(struct arena *arena, const struct sandbox_config *sandbox, enum tool_use tools,
                const struct store *store, const struct unit *unit, const char *case_name,
                struct rerun *rerun, struct error *error);

#endif
