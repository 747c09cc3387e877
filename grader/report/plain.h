/* Documents as plain text. */
#ifndef REPORT_PLAIN_H
#define REPORT_PLAIN_H

#include "report/document.h"

/* Printable, and already passed through plain_disarm. */
const char *plain_document(struct arena *arena, const struct document *document);

/* Breaks up what a CI runner would obey in a log: "::" at the start of a line, even after blanks,
 * and "##[" anywhere. */
const char *plain_disarm(struct arena *arena, const char *text);

#endif
