/* The start of the commands that look at the course's own programs and no student's. */
#ifndef CLI_OWN_WORK_H
#define CLI_OWN_WORK_H

#include "cli/marking.h"
#include "load/course.h"

/* The assignments that an operand and --assignment name, or else all. */
bool own_work_names(struct arena *arena, const struct options *options, string_list *names,
                    struct error *error);

/* A class with no work in it yet for each assignment that --assignment, an operand and --part
 * leave. */
bool own_work_load(struct arena *arena, const struct options *options, enum course_flags flags,
                   class_list *classes, struct error *error);

/* The same, and a harness that is ready for them. */
bool own_work_prepare(struct arena *arena, const struct options *options, class_list *classes,
                      struct harness *harness, struct error *error);

/* The classes alone, with every limit known. Only a limit such as "10x" makes it run anything. */
bool own_work_with_limits(struct arena *arena, const struct options *options, class_list *classes,
                          struct error *error);

#endif
