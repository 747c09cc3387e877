/* results.tap: TAP version 13 for the selected students, with the plan last. */
#ifndef REPORT_FORMATS_TAP_H
#define REPORT_FORMATS_TAP_H

#include "score/gradebook.h"

struct bytes tap_report(struct arena *arena, const struct gradebook *gradebook);

#endif
