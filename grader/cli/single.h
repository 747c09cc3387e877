/* One folder or archive as one student's work, for the commands whose reader is that student. */
#ifndef CLI_SINGLE_H
#define CLI_SINGLE_H

#include "cli/options.h"
#include "model/work.h"

/* The assignment that --assignment names, for the caller to adjust. NULL on failure. */
struct assignment *single_assignment(struct arena *arena, const struct options *options,
                                     struct error *error);

/* Makes a class whose one work is all that `path` holds, with no hand-in time. With --part, its
 * assignment has that part alone. */
bool single_take(struct arena *arena, const struct options *options,
                 const struct assignment *assignment, const char *path, struct class_work *cohort,
                 struct error *error);

#endif
