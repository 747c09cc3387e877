/* Keeps a mistake in the course's own code from being charged to a class. */
#ifndef HARNESS_COURSE_FAULTS_H
#define HARNESS_COURSE_FAULTS_H

#include "harness/harness.h"

/* course_code_build, in a sandbox of its own. `store` may be NULL. */
bool course_faults_check(struct arena *arena, const struct sandbox_config *config,
                         const struct store *store, const struct part *part, string_list *doubts,
                         struct error *error);

/* Fails the units whose part does not pass that check, and takes them off the list, in which the
 * units of a part must lie together. */
void course_faults_screen(struct arena *arena, const struct sandbox_config *config,
                          pending_list *pending);

/* Where some work has built with a part's supplied files, a failed build is the student's own. */
void course_faults_settle(struct class_work *cohort);

#endif
