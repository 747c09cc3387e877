/* Finds a part's Makefile and the files that it may use. Nothing is run. */
#ifndef INTAKE_MAKEFILES_H
#define INTAKE_MAKEFILES_H

#include "intake/placing.h"

/* The Makefile in `folder`, even under a name that Make would miss; or NULL. */
struct surveyed *makefile_find(const struct survey *survey, const char *folder);

/* Whether the Makefile builds from the source under the name that it has, and not as `other`. */
bool makefile_wants_name(struct arena *arena, const struct surveyed *makefile,
                         const struct surveyed *source, const char *other);

/* Adds the Makefile, with plain line ends, and every file that it names or could name. */
void makefile_place(struct placing *placing, struct surveyed *makefile);

#endif
