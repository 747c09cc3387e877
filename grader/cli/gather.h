/* From the command line to each assignment's work, before anything has run. */
#ifndef CLI_GATHER_H
#define CLI_GATHER_H

#include "cli/options.h"
#include "intake/intake.h"
#include "load/course.h"
#include "model/work.h"

/* Holds the submissions whose assignment could not be worked out, when there are several classes or
 * none. It has no parts. */
#define GATHER_UNASSIGNED "unassigned"

typedef VEC(struct class_work) class_list;

/* The submissions folder that the options name or imply. */
const char *gather_folder(struct arena *arena, const struct options *options);

/* The course's assignments, and the one that --assignment names, or NULL. With that option the
 * others have only their names, so that a mistake in one of them stops nothing. */
bool gather_assignments(struct arena *arena, const struct options *options, enum course_flags flags,
                        assignment_list *assignments, const struct assignment **chosen,
                        struct error *error);

/* Selects only the work of the student with this id, or else of the team, or else the submission.
 * The order matters, since a platform's number for a group may be some other student's id. */
void gather_select(const struct options *options, struct class_work *cohort, const char *id);

/* One class for each assignment that has work, narrowed by --student and --part. With nothing in
 * the default submissions folder, the work is the reference solutions. */
bool gather_classes(struct arena *arena, const struct options *options, class_list *classes,
                    struct error *error);

#endif
