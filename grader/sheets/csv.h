/* Writes CSV in which text never becomes a formula and numbers stay numbers. */
#ifndef SHEETS_CSV_H
#define SHEETS_CSV_H

#include "base/buffer.h"

/* Start with `struct csv_writer csv = {.text.arena = arena};`, and take the file with
 * buffer_bytes(&csv.text). It has commas and LF line ends. */
struct csv_writer {
    struct buffer text;
    bool row_begun;
};

/* Adds a cell of text; NULL is an empty cell. */
void csv_add_text(struct csv_writer *csv, const char *text);
void csv_add_number(struct csv_writer *csv, double value);
void csv_end_row(struct csv_writer *csv);

/* `text`, behind an apostrophe if a spreadsheet would take it for a formula. */
const char *csv_defuse(struct arena *arena, const char *text);
/* Undoes csv_defuse. The result points into `text`. */
const char *csv_restore(const char *text);

/* A cell as it stands in a file: in quotes if it needs them, or if `always`. */
const char *csv_quote(struct arena *arena, const char *text, bool always);

/* A mark, to four decimal places at most, with no exponent and no trailing zeros. */
const char *csv_number(struct arena *arena, double value, bool decimal_comma);

#endif
