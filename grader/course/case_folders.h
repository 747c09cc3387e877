/* The cases in the folders that a part's `cases: {folders: ...}` names. */
#ifndef COURSE_CASE_FOLDERS_H
#define COURSE_CASE_FOLDERS_H

#include "course/draft.h"

/* Adds a draft for each: data/secret/01.in gives the case secret-01. */
void case_folders_list(struct loader *loader, struct part_draft *part);

#endif
