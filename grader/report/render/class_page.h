/* index.html: the class at a glance. It is for the instructor, and shows hidden cases' output. */
#ifndef REPORT_RENDER_CLASS_PAGE_H
#define REPORT_RENDER_CLASS_PAGE_H

#include "score/gradebook.h"

struct bytes class_page(struct arena *arena, const struct gradebook *gradebook);

#endif
