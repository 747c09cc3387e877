/* Marks units on harness->hosts, in batches. */
#ifndef CLUSTER_DISPATCH_H
#define CLUSTER_DISPATCH_H

#include "harness/harness.h"

/* Records each result as it arrives. One that no host could mark becomes a grader error. */
void dispatch_mark(struct arena *arena, const struct harness *harness, const pending_list *pending);

#endif
