/* Does numbered tasks in several processes, each of which takes the next when it is free. */
#ifndef AUTHORING_CREW_H
#define AUTHORING_CREW_H

#include "base/error.h"
#include "base/progress.h"

struct crew;

/* Runs in each process. It calls crew_take and crew_give until there is no task left. */
typedef bool crew_member(const void *context, struct crew *crew, struct error *error);

bool crew_take(struct crew *crew, size_t *task);
void crew_give(struct crew *crew, size_t task, unsigned char answer);

/* Fills `answers` for the tasks from 0 up to progress->total. One failure stops them all. */
bool crew_run(crew_member *member, const void *context, long jobs, struct progress *progress,
              unsigned char *answers, struct error *error);

#endif
