/* How text looks: its width, and its invisible characters. */
#ifndef REPORT_RENDER_GLYPHS_H
#define REPORT_RENDER_GLYPHS_H

#include "base/buffer.h"

#include <stdint.h>

#define GLYPHS_LEGEND "· is a space and → is a tab"

/* The columns that printable text takes on a terminal: two for CJK, none for a combining accent. */
size_t glyphs_width(const char *text);

/* The size in bytes of the first `count` characters. An invalid byte counts as one. */
size_t glyphs_prefix(struct bytes text, size_t count);

/* One line as printable text, less a final carriage return,
 * cut with "…" after `most` characters. */
const char *glyphs_line(struct arena *arena, struct bytes line, size_t most);

/* What to draw for a character that cannot be seen, or NULL if it can. */
const char *glyphs_stand_in(struct arena *arena, uint32_t code);
/* Printable text with each of those replaced. */
const char *glyphs_visible(struct arena *arena, struct bytes text);

#endif
