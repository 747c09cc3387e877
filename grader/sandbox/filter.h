/* The seccomp filter: system calls that coursework does not need and a sandbox cannot allow. */
#ifndef SANDBOX_FILTER_H
#define SANDBOX_FILTER_H

#include "sandbox/box.h"

/* Sets box->filters. Call it after landlock_prepare, as the filter covers what Landlock does not.
 */
bool filter_prepare(struct arena *arena, struct box *box, struct error *error);
/* Puts the calling process under the filter. Sets errno on failure. */
bool filter_enter(const struct box *box, bool loopback);

/* The families of calls that it makes do nothing, for PRELOAD_IGNORED. */
const char *filter_ignored(const struct box *box);

#endif
