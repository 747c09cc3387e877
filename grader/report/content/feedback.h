/* One student's feedback. It is safe to hand to them: a hidden case shows no input, output or
 * value, and no other student is named. A source or case file that cannot be read is
 * left out. */
#ifndef REPORT_CONTENT_FEEDBACK_H
#define REPORT_CONTENT_FEEDBACK_H

#include "report/content/prose.h"
#include "score/gradebook.h"

struct prose feedback_prose(struct arena *arena, const struct gradebook *gradebook,
                            const struct student_mark *student);
struct bytes feedback_text(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student);
/* Only its opening: the marks, what to fix first, and the notes. */
struct bytes feedback_summary(struct arena *arena, const struct gradebook *gradebook,
                              const struct student_mark *student);
/* A page that needs no other file. */
struct bytes feedback_html(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student);

#endif
