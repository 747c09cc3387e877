/* Finds the files that a part's Makefile may use. Here a CMakeLists.txt counts as a Makefile too.
 * Nothing is run. */
#ifndef INTAKE_LOCATE_MAKEFILES_H
#define INTAKE_LOCATE_MAKEFILES_H

#include "intake/locate/placing.h"

#define CMAKE_LISTS "CMakeLists.txt"

/* The names that CMake or Make looks for, in the order that it does. */
string_list makefile_names(struct arena *arena, bool cmake);
/* Whether Make reads a file of this name unasked. */
bool name_is_makefile(const char *name);
/* Whether a file of this plain name is a Makefile, or a piece of one. */
bool name_is_make_text(const char *plain);

/* The Makefile that the course supplies, if the part is built by one; else NULL. */
const struct course_file *makefile_supplied(const struct part *part);

/* What could be the names of files, with paths whole unless "/" is among `more_separators`. */
string_list makefile_words(struct arena *arena, const struct surveyed *makefile,
                           const char *more_separators);
/* Whether it has the name as a word, or as a step of a path. */
bool makefile_mentions(const struct surveyed *makefile, const char *name);

/* Whether the Makefile builds from the source under the name that it has, and not as `other`. */
bool makefile_wants_name(struct arena *arena, const struct surveyed *makefile,
                         const struct surveyed *source, const char *other);

/* Adds the Makefile, unless it is the supplied one. */
void makefile_place(struct placing *placing, struct surveyed *makefile);
/* Gives the Makefiles plain line ends, and adds every file that they name or could name. */
void makefile_place_named(struct placing *placing, const struct surveyed *makefile);

#endif
