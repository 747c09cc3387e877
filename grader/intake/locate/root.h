/* Finds the folder in which a part is built, and the Makefile or CMakeLists.txt there. */
#ifndef INTAKE_LOCATE_ROOT_H
#define INTAKE_LOCATE_ROOT_H

#include "intake/locate/placing.h"

/* Gives the part's build file, or NULL: the supplied one, or else the student's, even under a name
 * that its tool would miss. Moves the placing's folder up from the main source to the root, as from
 * src/, and sets its `cmake` and `project`. */
struct surveyed *root_find(struct placing *placing, const struct surveyed *main);

#endif
