/* Headings, numbers and answers, however a person or spreadsheet spelled them. */
#ifndef SHEETS_CELLS_H
#define SHEETS_CELLS_H

#include "sheets/table.h"

enum {
    /* How far down a file its headings may be. */
    HEADINGS_WITHIN_ROWS = 30
};

/* With the full-width letters, digits and signs of East Asian keyboards as ASCII. */
const char *cell_narrow(struct arena *arena, const char *text);

/* Lower-case letters and digits alone, so that "Handed_In" is "handed in". */
const char *heading_key(struct arena *arena, const char *heading);
/* The heading less any remark in brackets at its end. */
const char *heading_title(struct arena *arena, const char *heading);

/* The column of `row` that has the earliest of `names`, which are separated by '|';
 * or NO_COLUMN. */
size_t heading_find(const struct table *table, size_t row, const char *names);
/* The row near the top that has one of `names`, or NO_ROW. A title can hold such a word too, so the
 * fullest row wins. */
size_t heading_row(const struct table *table, const char *names);

/* A finite decimal number, with a point or a comma. False for all else. */
bool cell_number(const char *text, double *number);
/* Yes, no, true, false, x, 1, 0, and what spreadsheets turn these into in other languages. */
bool cell_answer(const char *text, bool *yes);
/* Whether the table writes 7,5: going by its numbers, or without any by its separator. */
bool table_decimal_comma(const struct table *table);

#endif
