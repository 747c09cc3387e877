/* Shell commands with which a student can run a visible case themselves, one a line. Small inputs
 * are spelled out in the commands, so that no other file is needed. */
#ifndef REPORT_CONTENT_REPRODUCE_H
#define REPORT_CONTENT_REPRODUCE_H

#include "model/work.h"

const char *reproduce_case(struct arena *arena, const struct unit *unit,
                           const struct test_case *test_case);
/* The same, built and run so that `tool` reports what it found. */
const char *reproduce_finding(struct arena *arena, const struct unit *unit,
                              const struct test_case *test_case, const char *finder);

#endif
