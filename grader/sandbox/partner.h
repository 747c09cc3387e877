/* What is at the other end of a job's standard input, where that is not a file: a dialogue
 * (terminal.h) or another job (relay.h). The watch calls on it while the job runs. */
#ifndef SANDBOX_PARTNER_H
#define SANDBOX_PARTNER_H

#include "sandbox/stillness.h"

#include <poll.h>

enum {
    PARTNER_DESCRIPTORS = 5
};

/* The job as it stands. */
struct partner_view {
    const struct box *box;
    pid_t leader;
    struct bytes output; /* all of it so far */
    int more_output;     /* where the rest comes from, or -1 */
    bool ended;          /* its first process has */
};

/* The first member of each kind's own struct. */
struct partner {
    /* Called after each of the watch's events, and at least every few milliseconds. */
    void (*act)(struct partner *partner, const struct partner_view *view);
    /* Called once the job's processes have all gone. Fills in `result->talk`. */
    bool (*finish)(struct partner *partner, struct job_result *result, struct error *error);

    /* The watch waits for the events that are asked for. The partner owns the descriptors. */
    struct pollfd held[PARTNER_DESCRIPTORS];
    long due_ms;    /* when it wants to be called, if that is sooner; 0 for no such time */
    long active_ms; /* until then, the job's waiting is the partner's doing */
    bool cut_off;   /* the job is to be stopped, since it asks for input that will never come */

    struct buffer transcript; /* see struct job_talk */
    size_t heard;             /* how much of the output is in it */
    long pause_ms;
};

/* Holding no descriptors. */
struct partner partner_blank(struct arena *arena);
void partner_release(struct partner *partner, size_t index);
void partner_close(struct partner *partner);

/* Adds to the transcript what the job has printed since the last call, and then what it is given.
 */
void partner_record(struct partner *partner, struct bytes output, struct bytes given);
/* Notes that the job has just been given something to do. */
void partner_stir(struct partner *partner);
/* The job's stillness, looked at less often the longer it goes on. Between looks it is not still.
 */
struct stillness partner_look(struct partner *partner, const struct partner_view *view, int input);

#endif
