/* Carries files between a Bats test's folder and the sandbox. Only regular files travel, no link is
 * followed, and a file with the program's own name stays where it is. */
#ifndef KINDS_BATS_FILES_H
#define KINDS_BATS_FILES_H

#include "base/files.h"

/* All below `folder`, in a fixed order. */
bool script_files_gather(struct arena *arena, const char *folder, const char *program,
                         file_list *files, struct error *error);

/* Makes `folder`, from which `given` came, hold what the program `left`. */
bool script_files_return(const char *folder, const char *program, const file_list *given,
                         const file_list *left, struct error *error);

#endif
