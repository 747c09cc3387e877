/* Turns results, the rubric and what people have entered into marks. It reads and runs nothing. */
#ifndef SCORE_SCORE_H
#define SCORE_SCORE_H

#include "score/gradebook.h"
#include "sheets/class_sheets.h"

/* Works with no marked unit are left out. The one failure is a usage error that lists the rows of
 * the marks sheet that fit nobody in the class; calling this before any unit is marked finds them
 * early. The gradebook points into `work` and `sheets`. */
bool score_class(struct arena *arena, const struct class_work *work,
                 const struct class_sheets *sheets, struct gradebook *gradebook,
                 struct error *error);

/* The most that the automatic marks come to, less extra credit. */
double score_automatic_max(const struct assignment *assignment);
/* The same student's mark with nothing in it that a person gave or has yet to give. */
struct student_mark score_automatic_only(const struct assignment *assignment,
                                         const struct student_mark *mark);

#endif
