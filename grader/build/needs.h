/* What an assignment's builds need of a machine, beyond what every assignment does. */
#ifndef BUILD_NEEDS_H
#define BUILD_NEEDS_H

#include "course/assignment.h"

/* Sorted commands ("cmake", "clang"), libraries ("-lncurses") and unit-test frameworks ("gtest").
 * scripts/install-deps has the packages of the common ones, under these names. */
string_list needs_of(struct arena *arena, const struct assignment *assignment);

#endif
