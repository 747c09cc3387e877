/* Work from outside the class: earlier terms and solutions found online. */
#ifndef SIMILARITY_PAST_WORK_H
#define SIMILARITY_PAST_WORK_H

#include "similarity/program.h"

/* Reads a folder or an archive of any layout. The sources of each folder in it are one program,
 * except that files which each define main are programs of their own. Each id is "archive/" and
 * the path. A usage error if there is no source at all. */
bool past_work_read(struct arena *arena, const char *path, program_list *programs, note_list *notes,
                    struct error *error);

#endif
