/* Markers' comments beside the lines that they are on, and the history of a mark. */
#ifndef REPORT_CONTENT_COMMENTS_H
#define REPORT_CONTENT_COMMENTS_H

#include "base/json.h"
#include "report/content/prose.h"
#include "score/gradebook.h"

/* A section of them, if there are any. It names no marker. */
void comments_tell(struct prose *prose, const struct student_mark *student);
/* As report.json lists them. */
json_t *comments_json(const struct student_mark *student);

/* For staff: a line for each change that bears on the mark, oldest first, with who made it. */
string_list comments_history(struct arena *arena, const struct gradebook *gradebook,
                             const struct student_mark *student);

#endif
