/* The case that is one test of a unit-test framework. See docs/unit-tests.md. */
#ifndef KINDS_TESTS_TESTS_H
#define KINDS_TESTS_TESTS_H

#include "base/error.h"
#include "course/assignment.h"

/* `shown` is `whole` with some of its cases. This takes out the test files that hold any other, and
 * those that depend on them, and names the cases as loading the files that remain would. It
 * fails if a file with a case of `shown` cannot do without one that goes. */
bool tests_narrow(struct arena *arena, const struct part *whole, struct part *shown,
                  struct error *error);

#endif
