/* A folder of programs that belong to no course. */
#ifndef SIMILARITY_LOOSE_WORK_H
#define SIMILARITY_LOOSE_WORK_H

#include "similarity/similarity.h"

/* Starts a comparison that is named after `folder`, in which each source file, folder or archive in
 * it is one program. Its template/ is code that was handed out, and `out` is passed over. A usage
 * error if it is not a folder or holds no source. */
bool loose_work_read(struct arena *arena, const char *folder, const char *out,
                     struct similarity *similarity, struct error *error);

#endif
