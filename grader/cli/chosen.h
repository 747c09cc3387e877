/* The assignments that a command about the course itself applies to. */
#ifndef CLI_CHOSEN_H
#define CLI_CHOSEN_H

#include "cli/gather.h"
#include "course/course.h"

/* Those named by the operands or --assignment, or else all. */
bool chosen_names(struct arena *arena, const struct options *options, string_list *names,
                  struct error *error);

/* The same, loaded, each as a class with no work yet and nothing but the course's own code to run.
 */
bool chosen_classes(struct arena *arena, const struct options *options, enum course_flags flags,
                    class_list *classes, struct error *error);

#endif
