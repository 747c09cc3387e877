/* Where the staff's pages are under OUT/<assignment>, and the links between them. A page that a
 * student gets has none of these. */
#ifndef REPORT_RENDER_STAFF_LINKS_H
#define REPORT_RENDER_STAFF_LINKS_H

#include "report/content/lookup.h"

#define CLASS_PAGE "index.html"
#define SIMILARITY_PAGE "similarity.html"
#define FEEDBACK_FOLDER "feedback"
#define STAFF_FEEDBACK_FOLDER "students"
#define SOURCE_FOLDER "source"
#define CASES_FOLDER "cases"

/* The order of the class's table, and of Previous and Next: held-back marks, then other concerns,
 * then everyone else. */
student_list staff_order(struct arena *arena, const struct gradebook *gradebook);

/* A link to the student's page in `folder`, which is as seen from the page being written. */
void staff_link(struct buffer *out, const char *folder, const struct student_mark *student,
                const char *text);

/* The id of a submission's row on the similarity page. */
const char *staff_similarity_anchor(struct arena *arena, const char *submission_id);

/* The bar at the top of a student's page in the folder `here`. `student` is one of the gradebook's
 * own. student-links.js makes Previous and Next follow a table that was sorted or searched. */
void staff_bar(struct buffer *out, const struct gradebook *gradebook,
               const struct student_mark *student, const char *here);

#endif
