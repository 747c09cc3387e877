/* The command that builds a part by its Makefile or CMakeLists.txt. */
#ifndef BUILD_BUILD_FILE_H
#define BUILD_BUILD_FILE_H

#include "build/flags.h"
#include "sandbox/job.h"

/* Sets the arguments of a job that holds the part's files, and what it collects, and has it use the
 * shim. Returns the command as a student would type it. */
const char *build_file_set_command(struct arena *arena, const struct build_subject *subject,
                                   const char *tool_flags, const struct build_method *method,
                                   struct job *job);

#endif
