/* Does numbered tasks in several processes, each of which takes the next when it is free. */
#ifndef AUTHORING_POOL_H
#define AUTHORING_POOL_H

#include "base/error.h"
#include "base/progress.h"

struct pool;

/* Runs in each process. It calls pool_take and pool_give until there is no task left. */
typedef bool pool_worker(const void *context, struct pool *pool, struct error *error);

bool pool_take(struct pool *pool, size_t *task);
void pool_give(struct pool *pool, size_t task, unsigned char answer);

/* Fills `answers` for the tasks from 0 up to progress->total. One failure stops them all. */
bool pool_run(pool_worker *worker, const void *context, long jobs, struct progress *progress,
              unsigned char *answers, struct error *error);

#endif
