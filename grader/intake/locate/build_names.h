/* The name under which a student's source is built. */
#ifndef INTAKE_LOCATE_BUILD_NAMES_H
#define INTAKE_LOCATE_BUILD_NAMES_H

#include "intake/locate/placing.h"

/* The file's own name, changed only as far as a compiler needs. */
const char *build_name_of(const struct survey *survey, struct surveyed *file);
/* The name that the rubric asks for, unless the Makefile, which may be NULL, needs the file's own.
 */
const char *build_name_of_main(struct placing *placing, struct surveyed *main,
                               const struct surveyed *makefile);

#endif
