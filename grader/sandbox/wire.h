/* Jobs and their results as bytes: for the supervisor's socket, and for the records. */
#ifndef SANDBOX_WIRE_H
#define SANDBOX_WIRE_H

#include "sandbox/job.h"

struct bytes wire_from_job(struct arena *arena, const struct job *job);
struct bytes wire_from_result(struct arena *arena, const struct job_result *result);

/* What is decoded points into `wire`. False if it is malformed. */
bool wire_to_job(struct arena *arena, struct bytes wire, struct job *job);
bool wire_to_result(struct arena *arena, struct bytes wire, struct job_result *result);

/* The supervisor answers each job with a result, or with the text of its own failure. */
enum wire_kind {
    WIRE_JOB,
    WIRE_RESULT,
    WIRE_FAILURE
};

bool wire_send(int socket, enum wire_kind kind, struct bytes body);
/* False when the other end has gone. */
bool wire_receive(struct arena *arena, int socket, enum wire_kind *kind, struct bytes *body);

/* A job that has a side is followed by its end of the link; see relay.h. */
enum {
    LINK_SIZE = 3
};
bool wire_send_link(int socket, const int link[LINK_SIZE]);
/* The caller owns the descriptors. */
bool wire_receive_link(int socket, int link[LINK_SIZE]);

#endif
