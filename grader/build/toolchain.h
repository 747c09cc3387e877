/* The compilers, headers, libraries and tools that a part is built and run with on this machine. */
#ifndef BUILD_TOOLCHAIN_H
#define BUILD_TOOLCHAIN_H

#include "course/assignment.h"
#include "sandbox/job.h"

/* Adds the installation of each compiler that the recipe names by a path outside the system's
 * folders: /opt/gcc for /opt/gcc/bin/gcc. The sandbox has to show these. */
void toolchain_add_folders(struct arena *arena, const struct build_recipe *recipe,
                           string_list *folders);
/* Makes what a build job links find that installation's libraries when it runs. */
void toolchain_prepare_job(struct arena *arena, const struct build_recipe *recipe, struct job *job);

/* A sanitizer's `tool_flags` with gold for the linker, which takes a third of ld's time over the
 * sanitizers' libraries. NULL for any other build, without gold, or where the recipe or one of the
 * student's `files` gives the linker options, some of which gold reads differently. */
const char *toolchain_with_quick_linker(struct arena *arena, const struct build_recipe *recipe,
                                        const file_list *files, const char *tool_flags);

/* Of the system's headers and tools, and of the compilers, libraries and folders that this recipe
 * names. A package keeps its files' sizes and times, so machines with the same packages agree. The
 * system's thousands of files are looked at only on a process's first call. */
struct hash toolchain_digest(const struct build_recipe *recipe);

#endif
