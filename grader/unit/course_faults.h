/* Keeps a mistake in the course's own code from being charged to a class. */
#ifndef UNIT_COURSE_FAULTS_H
#define UNIT_COURSE_FAULTS_H

#include "model/work.h"
#include "sandbox/sandbox.h"

/* course_code_build, in a sandbox of its own. `store` may be NULL. */
bool course_faults_check(struct arena *arena, const struct sandbox_config *config,
                         const struct store *store, const struct part *part, string_list *doubts,
                         struct error *error);

/* Where some work has built with a part's supplied files, a failed build is the student's own. */
void course_faults_settle(struct class_work *cohort);

#endif
