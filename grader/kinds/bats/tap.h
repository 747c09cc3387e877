/* What Bats says when it has run one test. */
#ifndef KINDS_BATS_TAP_H
#define KINDS_BATS_TAP_H

#include "base/error.h"

struct script_outcome {
    bool passed;
    bool missed_command; /* something in it ended with status 127, as an unknown command does */
    const char *account; /* what Bats said of a failure; printable */
};

/* Takes any text as its standard output and error. A grader error unless they tell of just one
 * test, which passed or failed. Bats's own words start on the error's second line. */
bool script_tap_read(struct arena *arena, const char *tap, const char *complaints,
                     struct script_outcome *outcome, struct error *error);

#endif
