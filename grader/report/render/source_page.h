/* source/<file_name>.html: one student's files for the person who marks style, with findings,
 * broken rules and build errors at their lines. */
#ifndef REPORT_RENDER_SOURCE_PAGE_H
#define REPORT_RENDER_SOURCE_PAGE_H

#include "score/gradebook.h"

/* `student` is one of the gradebook's own, since the page links to their neighbours. */
struct bytes source_page(struct arena *arena, const struct gradebook *gradebook,
                         const struct student_mark *student);

#endif
