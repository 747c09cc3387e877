/* Marks for the commands that make no sense for the reference solutions. */
#ifndef CLI_STUDENTS_H
#define CLI_STUDENTS_H

#include "cli/marking.h"

/* marking_run, less the work that fits no assignment.
 * A usage error if no student's work is left. */
bool students_mark(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                   struct error *error);

#endif
