/* Follows a running job: gathers its output and holds it to its limits. */
#ifndef SANDBOX_WATCH_H
#define SANDBOX_WATCH_H

#include "sandbox/launch.h"
#include "sandbox/partner.h"

struct watch {
    const struct box *box;
    const struct limits *limits;
    struct streams *streams;
    pid_t leader; /* of the job's session */
    int server;   /* the socket on which `leader`, a warm Valgrind, reports the job's end; or -1 */
    long disk_start;         /* the scratch folder's usage before the job */
    struct partner *partner; /* or NULL */
    bool waits_for_children; /* see struct job */

    bool leader_gone;
    bool had_orphans; /* some process outlived its parent */
};

/* Returns when the job has ended or passed a limit, and fills in all of `result` but its pid and
 * files. The caller then ends what is left. Fails if cgrade has gone. */
bool watch_job(struct arena *arena, struct watch *watch, struct job_result *result,
               struct error *error);

#endif
