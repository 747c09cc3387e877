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

typedef VEC(string_list) command_list;

/* Makes a job that holds a Makefile, under BUILD_FOLDER, use the shim. The Makefile may build
 * other programs too, from `strangers`; their warnings and flags are not held against the part. */
void shim_install(struct arena *arena, struct job *job, const struct build_recipe *recipe,
                  const char *tool_flags, const struct build_method *method, string_list strangers);

/* The arguments of each compiler call that compiled the part's source, as the Makefile gave them.
 */
command_list shim_commands(struct arena *arena, const struct job_result *result);

/* Whether a compiler takes this argument as a C or C++ source. */
bool shim_is_source(const char *name);

#endif
