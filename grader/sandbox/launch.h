/* From fork to exec: puts a job's first process under every limit and restriction. */
#ifndef SANDBOX_LAUNCH_H
#define SANDBOX_LAUNCH_H

#include "sandbox/box.h"

/* The descriptors that join a job to the supervisor, which owns them all; -1 once closed. */
struct streams {
    int job[3];   /* the job's standard input, output and error */
    int reads[2]; /* the other ends of its output and error */
    bool is_terminal;
};

bool streams_open(const struct box *box, struct bytes input, struct streams *streams,
                  struct error *error);
/* Closes what `slot` holds, and puts a copy of the descriptor there. Sets errno on failure. */
bool streams_replace(int *slot, int descriptor);
/* Closes the job's ends, once it has them. */
void streams_hand_over(struct streams *streams);
void streams_close(struct streams *streams);

/* Starts the job as the leader of a new session. `socket`, unless -1, becomes its BOX_SOCKET.
 * A program that the job brought and that cannot be run is the job's failure: it exits 126. */
bool launch(const struct box *box, const struct job *job, const struct streams *streams, int socket,
            pid_t *pid, struct error *error);

#endif
