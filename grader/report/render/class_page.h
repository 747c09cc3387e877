/* index.html: the class at a glance. It is for the instructor, and shows hidden cases' output. */
#ifndef REPORT_RENDER_CLASS_PAGE_H
#define REPORT_RENDER_CLASS_PAGE_H

#include "score/gradebook.h"

struct bytes class_page(struct arena *arena, const struct gradebook *gradebook);

/* What stands in for the similarity page until the class has been compared. */
struct bytes class_page_uncompared(struct arena *arena);

#endif
