/* students/<file_name>.html: a student's feedback as they get it, under the staff's links. */
#ifndef REPORT_RENDER_STAFF_FEEDBACK_H
#define REPORT_RENDER_STAFF_FEEDBACK_H

#include "report/content/prose.h"
#include "score/gradebook.h"

struct bytes staff_feedback(struct arena *arena, const struct gradebook *gradebook,
                            const struct student_mark *student, const struct prose *feedback);

#endif
