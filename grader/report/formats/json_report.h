/* report.json. Each submission is one line of it, so that neither the writer nor a later run that
 * reads it back holds a whole class as a tree. */
#ifndef REPORT_FORMATS_JSON_REPORT_H
#define REPORT_FORMATS_JSON_REPORT_H

#include "score/gradebook.h"

enum {
    JSON_REPORT_FORMAT = 1
};

/* The first line ends with JSON_REPORT_OPENING, and the last is JSON_REPORT_CLOSING. */
#define JSON_REPORT_OPENING ",\"submissions\":["
#define JSON_REPORT_CLOSING "]}"

struct bytes json_report(struct arena *arena, const struct gradebook *gradebook);

/* One entry of "submissions", as a new reference. */
json_t *json_report_submission(const struct student_mark *student);

#endif
