/* One unit's orders, as a file. The generated Bats tests name tickets by number, so no text of a
 * student's is ever part of a script. */
#ifndef HARNESS_TICKET_H
#define HARNESS_TICKET_H

#include "harness/pending.h"

bool ticket_write(const char *path, const struct harness *harness, const struct pending *pending,
                  struct error *error);

/* Marks the unit of the ticket at `path` and records its result, unless it is slow and is put off;
 * see sandbox/steps.h. The ticket's folder also holds the locks of its run. */
bool ticket_run(const char *path, struct error *error);

#endif
