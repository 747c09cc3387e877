/* The start of the commands that look at the course's own programs and no student's. */
#ifndef CLI_OWN_WORK_H
#define CLI_OWN_WORK_H

#include "cli/marking.h"

/* A class with no work in it yet for each assignment that --assignment, an operand and --part
 * leave, and a harness that is ready for them. */
bool own_work_prepare(struct arena *arena, const struct options *options, class_list *classes,
                      struct harness *harness, struct error *error);

#endif
