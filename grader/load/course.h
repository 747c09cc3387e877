/* A course folder: rubrics/, cases/ and solutions/. */
#ifndef LOAD_COURSE_H
#define LOAD_COURSE_H

#include "base/error.h"
#include "course/assignment.h"
#include "course/loader.h"

/* The names of the rubrics in `course`, sorted. A usage error if there is none. */
bool course_list(struct arena *arena, const char *course, string_list *names, struct error *error);

/* Reads and checks one assignment. On failure, a usage error lists every mistake, one a line, as
 * "file:line: cause". */
const struct assignment *course_load(struct arena *arena, const char *course, const char *name,
                                     enum course_flags flags, struct error *error);

#endif
