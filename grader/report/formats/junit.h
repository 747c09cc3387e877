/* junit.xml: a test suite for each selected student. */
#ifndef REPORT_FORMATS_JUNIT_H
#define REPORT_FORMATS_JUNIT_H

#include "score/gradebook.h"

struct bytes junit_report(struct arena *arena, const struct gradebook *gradebook);

#endif
