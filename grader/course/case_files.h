/* Finding and hashing the files that a part's settings name. One that is missing is a mistake. */
#ifndef COURSE_CASE_FILES_H
#define COURSE_CASE_FILES_H

#include "course/draft.h"

/* Puts the case's files in place of its patterns. */
void case_files_attach(struct loader *loader, const struct part *part, struct case_draft *draft);
/* Fills in the files that the part supplies to the build, and those of its checker. */
void part_files_attach(struct loader *loader, struct part_draft *draft);

#endif
