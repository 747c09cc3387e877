/* Writes a gradebook as files. docs/reports.md describes each of them. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "score/gradebook.h"

/* OUT/<assignment>. */
const char *report_folder(struct arena *arena, const struct gradebook *gradebook, const char *out);

/* Writes every format into report_folder. Each file is replaced atomically, or left alone if it
 * would not change, and the files of students who are no longer in the class are removed. If that
 * loses anyone's mark, the earlier report.json and grades.csv are kept as *.previous.*. */
bool report_write(const struct gradebook *gradebook, const char *out, struct error *error);

/* Only what people read: the class page, feedback, source and the failed cases. */
bool report_write_pages(const struct gradebook *gradebook, const char *folder, struct error *error);

#endif
