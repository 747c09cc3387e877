/* Writes HTML and XML so that text stays text. */
#ifndef REPORT_RENDER_MARKUP_H
#define REPORT_RENDER_MARKUP_H

#include "base/buffer.h"

/* Adds any bytes as text that is safe in an element or a quoted attribute. */
void markup_text(struct buffer *out, struct bytes text);

/* Adds `format`, which is markup, with each %s escaped as text. It also takes %d and %zu. */
void markup(struct buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
