/* The marks as the page shows them. Each function gives a new reference. */
#ifndef REVIEW_VIEW_H
#define REVIEW_VIEW_H

#include "review/session.h"

/* The columns to fill in, the reusable comments, and a line for each student. */
json_t *view_class(const struct session *session);
/* One student's score, cells, comments and history. */
json_t *view_marks(const struct session *session, const struct student_mark *student);

#endif
