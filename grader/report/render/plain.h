/* Prose as plain text. */
#ifndef REPORT_RENDER_PLAIN_H
#define REPORT_RENDER_PLAIN_H

#include "report/content/prose.h"

/* Printable, and already passed through plain_disarm. */
const char *plain_prose(struct arena *arena, const struct prose *prose);

/* Breaks up what a CI runner would obey in a log: "::" at the start of a line, even after blanks,
 * and "##[" anywhere. */
const char *plain_disarm(struct arena *arena, const char *text);

#endif
