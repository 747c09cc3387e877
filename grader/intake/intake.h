/* Turns a submissions folder into submissions. It reads only, and unpacks only into memory. */
#ifndef INTAKE_INTAKE_H
#define INTAKE_INTAKE_H

#include "intake/identity/fetch.h"
#include "intake/locate/locate.h"

/* Gets each submission in turn. `submission` lives in the arena given to intake_each and may gain
 * notes until that returns; `tree` is freed after the call. `assignment` is NULL when it cannot be
 * worked out; a note then says why. */
typedef bool intake_visitor(void *context, struct submission *submission,
                            const struct assignment *assignment, const struct tree *tree,
                            struct error *error);

/* Visits every submission in `path` (a folder, or one archive or source file), in an order that
 * depends only on their names. With `chosen`, the subfolders of other assignments are passed over
 * and all else is taken as that assignment. A submission that cannot be read is visited too, with
 * what could be read and a note that withholds its mark. */
bool intake_each(struct arena *arena, const char *path, platform_table platforms,
                 const assignment_list *assignments, const struct assignment *chosen,
                 intake_visitor *visit, void *context, struct error *error);

/* The same, and each tree has its `documents`, which marking has no use for. */
bool intake_each_with_documents(struct arena *arena, const char *path, platform_table platforms,
                                const assignment_list *assignments, const struct assignment *chosen,
                                intake_visitor *visit, void *context, struct error *error);

#endif
