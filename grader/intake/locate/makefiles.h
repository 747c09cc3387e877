/* Finds a part's Makefile and the files that it may use. Nothing is run. */
#ifndef INTAKE_LOCATE_MAKEFILES_H
#define INTAKE_LOCATE_MAKEFILES_H

#include "intake/locate/placing.h"

/* The Makefile that the course supplies, if the part is built by one; else NULL. */
const struct course_file *makefile_supplied(const struct part *part);

/* The part's Makefile, or NULL: the supplied one, or else the student's, even under a name that
 * Make would miss. It may lie above the main source, as it does above src/; the placing's folder
 * then moves up to it. */
struct surveyed *makefile_find(struct placing *placing);

/* Whether the Makefile builds from the source under the name that it has, and not as `other`. */
bool makefile_wants_name(struct arena *arena, const struct surveyed *makefile,
                         const struct surveyed *source, const char *other);

/* Adds the Makefile, with plain line ends, unless it is the supplied one, and every file of the
 * student's that it names or could name. */
void makefile_place(struct placing *placing, struct surveyed *makefile);

#endif
