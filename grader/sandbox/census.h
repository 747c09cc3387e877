/* Counts and ends the processes of a job, through /proc. */
#ifndef SANDBOX_CENSUS_H
#define SANDBOX_CENSUS_H

#include "sandbox/box.h"

struct census {
    long processes; /* dead ones that nobody has waited for included */
    long tasks;     /* living processes and threads */
    long cpu_ms;    /* of those processes and the children that they waited for */
    long memory_bytes;
    long unlinked_bytes; /* in files that they hold open after removing them */
    bool running;        /* some task is on a CPU or waiting for one */
    bool drops_children; /* some process ignores SIGCHLD, so its children's CPU time is lost */
};

/* Of the job that `leader` started, less the process `except`. Memory that processes share is
 * split between them if counting it for each would pass `memory_limit`. */
struct census census_take(const struct box *box, pid_t leader, pid_t except, long memory_limit);

/* The folders in /proc of all the job's threads. */
string_list census_threads(struct arena *arena, const struct box *box, pid_t leader);
/* A file of such a folder, or "" if it cannot be read. */
const char *census_read(struct arena *arena, const char *folder, const char *name);

/* The supervisor's resident memory. */
long census_own_memory(void);

/* Kills every process of the job and waits until they have gone. */
void census_end_all(const struct box *box, pid_t leader);

#endif
