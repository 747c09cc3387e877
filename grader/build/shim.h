/* A student's Makefile finds cgrade-shim in place of every compiler. The shim records the command,
 * then runs the rubric's compiler with the flags that this kind of build adds and drops. */
#ifndef BUILD_SHIM_H
#define BUILD_SHIM_H

#include "build/flags.h"
#include "sandbox/job.h"

/* The shim's settings: lists of words with SHIM_SEPARATOR between them. */
#define SHIM_SEPARATOR "\037"
#define SHIM_COMMAND "CGRADE_SHIM_COMMAND_" /* followed by the number of the language */
#define SHIM_UNWANTED "CGRADE_SHIM_UNWANTED"
#define SHIM_LIBRARIES "CGRADE_SHIM_LIBRARIES"
#define SHIM_STRANGERS "CGRADE_SHIM_STRANGERS" /* names of sources that are not the part's */
#define SHIM_LOG "CGRADE_SHIM_LOG"
#define SHIM_ROOT "CGRADE_SHIM_ROOT"             /* the folder of the Makefile */
#define SHIM_ROOT_ENDING ".root"                 /* after SHIM_LOG: a log that holds that */
#define SHIM_AS_WRITTEN "CGRADE_SHIM_AS_WRITTEN" /* if it has a word, nothing is mended */
#define SHIM_PROBING "CGRADE_SHIM_PROBING"       /* CMake is only trying the compiler */

typedef VEC(string_list) command_list;

/* Makes a job that holds a Makefile, in its folder, use the shim. The Makefile may build other
 * programs too; their warnings and flags are not held against the part. */
void shim_install(struct arena *arena, struct job *job, const struct build_subject *subject,
                  const char *tool_flags, const struct build_method *method);

/* What the job wrote to standard error, with full paths cut down to the student's own. */
struct bytes shim_messages(struct arena *arena, const struct job_result *result);

/* The arguments of each compiler call that compiled the part's source, as the Makefile gave them,
 * but with each -I leading from the part's folder. */
command_list shim_commands(struct arena *arena, const struct job_result *result);

/* Whether a compiler takes this argument as a C or C++ source. */
bool shim_is_source(const char *name);

#endif
