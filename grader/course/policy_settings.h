/* The parts of a rubric that turn results into a final mark. */
#ifndef COURSE_POLICY_SETTINGS_H
#define COURSE_POLICY_SETTINGS_H

#include "course/fields.h"

/* Into a struct assignment. */
field_reader rubric_read_manual;
/* Into a struct policy. */
field_reader rubric_read_late, rubric_read_rounding, rubric_read_cap;

#endif
