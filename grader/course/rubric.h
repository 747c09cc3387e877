#ifndef COURSE_RUBRIC_H
#define COURSE_RUBRIC_H

#include "course/draft.h"

/* Reads and checks a rubric. Touches no file. */
void rubric_read(struct loader *loader, const struct yaml_node *root, struct rubric_draft *rubric);

#endif
