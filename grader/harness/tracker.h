/* Follows the tickets of a run, and says how far it has got, what it is waiting for and how long is
 * left. A ticket's files are named by its number:
 *
 *   N.error  made when it starts; why it failed
 *   N.later  made if it is put off; the time that it still needs
 *   N.again  made when it is resumed */
#ifndef HARNESS_TRACKER_H
#define HARNESS_TRACKER_H

#include "base/progress.h"
#include "harness/pending.h"

struct tracked {
    bool put_off, finished;
    long since_ms; /* when it was first seen running; 0 while it is not */
};

struct tracker {
    struct progress progress;
    const char *folder;
    const pending_list *tickets;
    long jobs;
    struct tracked *items;
    size_t tried;  /* tickets that have finished or been put off */
    long tried_ms; /* the time that those took */
};

struct tracker tracker_start(struct arena *arena, const char *folder, const pending_list *tickets,
                             long jobs);
/* A ticket's test has ended. */
void tracker_hear(struct tracker *tracker, size_t number);
/* Brings the progress line up to date. */
void tracker_tick(struct tracker *tracker);

#endif
