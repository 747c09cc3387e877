/* Writes an assignment's settings afresh, for a copy of the course that has only some of its files.
 * Comments are left out, since they can speak of hidden cases. */
#ifndef AUTHORING_RESTATE_H
#define AUTHORING_RESTATE_H

#include "base/error.h"
#include "course/assignment.h"

/* Its rubric, with the marks, time limits and `needs` that `assignment` has now, and with nothing
 * about solutions or cases. Each part's cases are then to be in cases/<part>. */
bool restate_rubric(struct arena *arena, const struct assignment *assignment, struct bytes *yaml,
                    struct error *error);

/* A cases.yaml that gives every setting of each case, and names each file outright. */
bool restate_cases(struct arena *arena, const struct part *part, struct bytes *yaml,
                   struct error *error);

#endif
