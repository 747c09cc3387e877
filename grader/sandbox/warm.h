/* A Valgrind that has loaded a program and stopped just before the program's own start-up code. It
 * forks a child for each job, which saves starting Valgrind again. preload/server.c is its side. */
#ifndef SANDBOX_WARM_H
#define SANDBOX_WARM_H

#include "sandbox/box.h"

/* Zeroed, it holds no Valgrind. It owns the process, the socket and the arena. */
struct warm {
    struct arena *arena;
    struct bytes identity; /* the command, program and limits that it serves */
    pid_t pid;             /* 0 if none is running */
    int socket;
    bool refused; /* this identity has failed, and is not tried again */
};

/* Runs the job in a child of the warm Valgrind, starting one if need be. Returns false if it could
 * not, or if the outcome might differ from a cold start's; the caller then runs the job cold. */
bool warm_run(struct arena *arena, const struct box *box, struct warm *warm, const struct job *job,
              struct job_result *result);

/* Ends the Valgrind, if there is one. It must not be running beside any other job. */
void warm_stop(const struct box *box, struct warm *warm);

#endif
