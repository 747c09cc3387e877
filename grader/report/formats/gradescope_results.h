/* Gradescope's results.json. */
#ifndef REPORT_FORMATS_GRADESCOPE_RESULTS_H
#define REPORT_FORMATS_GRADESCOPE_RESULTS_H

#include "score/gradebook.h"

/* For one student, who may see all of it. A mark that is held back gives only "output": with no
 * score and no tests to add up, there is nothing to take for a zero. */
struct bytes gradescope_results(struct arena *arena, const struct gradebook *gradebook,
                                const struct student_mark *student);

#endif
