/* A project is built as it was handed in: each file stays at its own path under the root, and its
 * Makefile or CMakeLists.txt is given all that it could ask for. */
#ifndef INTAKE_LOCATE_PROJECT_H
#define INTAKE_LOCATE_PROJECT_H

#include "intake/locate/placing.h"

/* Whether the file lies in the project, and is not among its tests, examples or old copies. */
bool project_may_use(const struct placing *placing, const struct surveyed *file);
/* Whether a direct build takes the source without being shown that the program needs it. */
bool project_takes(const struct placing *placing, const struct surveyed *main,
                   const struct surveyed *file);

/* Makes the student's copies of supplied files stand for those, wherever they lie, and places the
 * headers that the supplied files include. */
void project_meet_supplied(struct placing *placing);

/* Adds, as spare files, the rest of the project's code and build files, and other files that those
 * mention. */
void project_place_rest(struct placing *placing, const struct surveyed *build_file);

#endif
