/* Marks units on other hosts, in batches. */
#ifndef CLUSTER_DISPATCH_H
#define CLUSTER_DISPATCH_H

#include "cluster/hosts.h"
#include "harness/harness.h"

/* Does what harness_mark does, for classes that share a store, and records each result as it
 * arrives. A unit that no host could mark becomes a grader error. */
void dispatch_mark(struct arena *arena, const struct harness *harness, struct hosts *hosts,
                   struct class_work *classes, size_t count);

#endif
