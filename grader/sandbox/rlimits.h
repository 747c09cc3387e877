/* The kernel's limits on a job. The supervisor enforces a job's limits by watching; these hold
 * between two of its looks, and replace whatever the marker's shell has set. */
#ifndef SANDBOX_RLIMITS_H
#define SANDBOX_RLIMITS_H

#include "base/error.h"
#include "sandbox/job.h"

/* Fails, naming the `ulimit`, if a hard limit of this process is below what such a job is promised.
 * The job would fail for a reason that is not the student's. */
bool rlimits_check(const struct limits *limits, struct error *error);
/* Puts the calling process under them. Sets errno on failure. */
bool rlimits_enter(const struct job *job, bool own_uid);

#endif
