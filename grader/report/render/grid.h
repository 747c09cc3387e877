/* Rows of text, and their layout in columns. */
#ifndef REPORT_RENDER_GRID_H
#define REPORT_RENDER_GRID_H

#include "base/text.h"

enum tone {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_WARNING,
    TONE_BAD,
    TONE_COUNT
};

struct grid_row {
    string_list cells;
    enum tone tone; /* of its last cell */
};

struct grid {
    const char *align;         /* 'l' or 'r' for each column; no row has more cells */
    VEC(struct grid_row) rows; /* the first holds the headings */
};

void grid_add(struct arena *arena, struct grid *table, enum tone tone, string_list cells);

/* Adds the table as aligned lines that each start with `indent`. */
void grid_lay_out(struct buffer *text, const struct grid *table, const char *indent, bool colour);

#endif
