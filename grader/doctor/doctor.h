/* Proves each tool and sandbox layer by using it as marking does, and says how to mend it. */
#ifndef DOCTOR_DOCTOR_H
#define DOCTOR_DOCTOR_H

#include "base/error.h"

#include <stdio.h>

struct doctor_request {
    const char *course;  /* its files are what must be hidden; it need not be a course */
    const char *sandbox; /* the layer that marking would be told to use, or NULL */
    bool valgrind;       /* whether marking would need it */
};

/* Prints a line for each check. Fails with STATUS_CHECK_FAILED if marking would not work. */
bool doctor_examine(const struct doctor_request *request, FILE *out, struct error *error);

#endif
