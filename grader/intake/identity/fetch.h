/* Reads the files of a plan's entries, one student at a time. */
#ifndef INTAKE_IDENTITY_FETCH_H
#define INTAKE_IDENTITY_FETCH_H

#include "intake/identity/plan.h"

/* Gets an entry's tree, which is freed after the call. */
typedef bool fetch_visitor(void *context, size_t index, const struct tree *tree,
                           struct error *error);

/* Visits the entries in order; those with a fixed assignment only if `all`. What is wrong with the
 * files, and what a receipt says, go into the entry's submission, allocated in `arena`. An archive
 * of many is read through once if it is in their order, and otherwise once for each batch of them.
 */
bool fetch_each(struct arena *arena, const struct plan *plan, bool all, fetch_visitor *visit,
                void *context, struct error *error);

/* Reads one folder, archive or file as a tree. What is wrong with it goes in `notes`. */
struct tree intake_read(struct arena *arena, const char *path, note_list *notes);

#endif
