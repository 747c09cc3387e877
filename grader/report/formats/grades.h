/* grades.csv: a row for each student. A mark that is not known is blank, never 0. */
#ifndef REPORT_FORMATS_GRADES_H
#define REPORT_FORMATS_GRADES_H

#include "score/gradebook.h"

/* For the reference solutions, only the headings. */
struct bytes grades_csv(struct arena *arena, const struct gradebook *gradebook);

#endif
