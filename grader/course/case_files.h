/* Finding and hashing the files that a part's settings name. One that is missing is a mistake. */
#ifndef COURSE_CASE_FILES_H
#define COURSE_CASE_FILES_H

#include "course/draft.h"

/* The case that the settings describe, with its files. */
struct test_case case_files_attach(struct loader *loader, struct file_line place,
                                   const struct part *part, const struct case_settings *settings);

/* Fills in the files that the part supplies to the build, and those of its checker. */
void part_files_attach(struct loader *loader, struct part_draft *draft);

#endif
