/* How one mark came about, for the instructor: every case, rule, entry and adjustment in it. */
#ifndef REPORT_CONTENT_EXPLANATION_H
#define REPORT_CONTENT_EXPLANATION_H

#include "score/gradebook.h"

/* Text that is safe for a terminal. */
const char *explanation_text(struct arena *arena, const struct gradebook *gradebook,
                             const struct student_mark *student);

#endif
