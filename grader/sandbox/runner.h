/* Runs jobs fairly and at most once. A job's record is keyed by the whole job (command, files,
 * input, limits, clock) and the machine's tools, so builds, runs and checkers all share this one
 * cache. */
#ifndef SANDBOX_RUNNER_H
#define SANDBOX_RUNNER_H

#include "records/store.h"
#include "sandbox/sandbox.h"

struct runner_draft {
    struct hash key;
    struct bytes record;
};

/* Fill in the first six fields. It owns none of them. */
struct runner {
    struct arena *arena; /* holds every result */
    struct sandbox *sandbox;
    const struct store *store; /* NULL to keep no records */
    struct hash machine;
    const char *turns; /* a folder through which runners agree to run alone; NULL if there is one */

    bool fresh; /* records are written but not read */
    /* For steps.h. `aside` holds results that were made ahead, or before the unit was put off; they
     * become drafts when they are asked for. Its folder may be NULL. */
    struct schedule *schedule;
    struct store aside;
    bool ahead_only; /* it is a helper, whose new results go there at once */
    long spent_ms;   /* by all its jobs, recorded ones too: CPU time, or a wait to the limit */

    VEC(struct runner_draft) drafts;
    string_list used;   /* the keys of its jobs */
    bool known_to_wait; /* a job has passed its wall limit twice */
    bool known_slow;    /* one has been a little over its CPU limit even when alone */
};

/* Gives the job's recorded result, or runs it. An end that the machine's load could explain is
 * tried again. A new result is only a draft until runner_keep. */
bool runner_run(struct runner *runner, const struct job *job, struct job_result *result,
                struct error *error);

/* Records the drafts. Call it once they are known not to come from a fault of ours. */
bool runner_keep(struct runner *runner, struct error *error);

/* Puts the drafts aside, for a later runner of the same unit. */
bool runner_set_aside(struct runner *runner, struct error *error);

#endif
