/* The command that builds a part with no Makefile. */
#ifndef BUILD_DIRECT_H
#define BUILD_DIRECT_H

#include "build/flags.h"
#include "sandbox/job.h"

/* Sets the job's arguments and what it collects. Flags that are added to those arguments apply to
 * the student's sources. Returns the command as a student would type it. */
const char *direct_set_command(struct arena *arena, const struct build_subject *subject,
                               const char *tool_flags, const struct build_method *method,
                               struct job *job);

#endif
