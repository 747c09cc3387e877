/* A loop over jobs that may prove slow. A unit that does is put off until the quick ones are done,
 * and then shares its steps among the idle cores. Helpers only run jobs ahead of the loop, which
 * still takes every step itself and in order, so no result depends on them. */
#ifndef SANDBOX_STEPS_H
#define SANDBOX_STEPS_H

#include "sandbox/runner.h"

/* In the runners' `turns` folder once every unit has been started. */
#define STEPS_ALL_STARTED "all-started"

struct schedule {
    const struct sandbox_config *sandbox; /* for the helpers' own */
    long cores;
    const char *time_left; /* a file, which gets the unit's estimate in ms once it is slow */
    bool resumed;          /* it has been put off once */
    bool put_off;          /* set when steps_run fails for that reason alone */
};

struct steps {
    size_t count;
    /* In a helper, `runner->ahead_only` is set and all that this changes in memory is lost. */
    bool (*take)(void *context, size_t step, struct error *error);
    /* An estimate for the whole unit, when `done` steps have cost `mean_ms` each. */
    long (*ms_left)(void *context, size_t done, long mean_ms);
    void *context;
};

/* Takes each step. With no `runner->schedule` it is a plain loop. */
bool steps_run(struct runner *runner, const struct steps *steps, struct error *error);

/* Takes one of the run's cores, for as long as the descriptor is open; -1 if none is free. */
int steps_claim_core(const char *turns, long cores);

#endif
