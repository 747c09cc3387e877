/* A CSV file as a spreadsheet or platform saved it, or the values of a workbook. Writing CSV back
 * gives the same bytes, but for the cells that were set. */
#ifndef SHEETS_TABLE_H
#define SHEETS_TABLE_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

enum {
    TABLE_MOST_BYTES = 16 * 1024 * 1024,
    TABLE_MOST_CELLS = 2 * 1000 * 1000,
};
#define NO_COLUMN SIZE_MAX
#define NO_ROW SIZE_MAX
#define TABLE_WRONG_FORMAT "is neither CSV nor an .xlsx workbook without a password; save it as CSV"

struct platform;

struct cell {
    const char *raw;  /* as in the file, with its quotes and blanks */
    const char *text; /* its value, trimmed */
};

struct row {
    VEC(struct cell) cells;
    const char *ending; /* all between its last cell and the next row */
};

/* Rows and columns count from 0. Strings are UTF-8, and may hold control characters. */
struct table {
    const char *path; /* for messages */
    const char *encoding;
    bool byte_order_mark;
    const char *preamble; /* Excel's "sep=;" line, or "" */
    char separator;
    const char *line_end;
    VEC(struct row) rows;
    bool is_workbook;   /* so table_bytes would not give the file again */
    const char *notice; /* tells a person what was assumed or left unread; or NULL */
};

/* An empty table in UTF-8, with commas. */
struct table table_new(const char *path);
/* `encoding` is that of text which is not UTF-8 or UTF-16; with NULL, Windows-1252 is assumed.
 * Failures are usage errors that name `path`. */
bool table_parse_in(struct arena *arena, const char *path, struct bytes content,
                    const char *encoding, struct table *table, struct error *error);
/* The same with no encoding named. */
bool table_parse(struct arena *arena, const char *path, struct bytes content, struct table *table,
                 struct error *error);
/* `path` may also be the download of one of `platforms`, a zip with the sheet in it. */
bool table_read(struct arena *arena, const char *path, const struct platform *const *platforms,
                const char *encoding, struct table *table, struct error *error);
/* In the table's own encoding, or in UTF-8 if that cannot hold what was added. */
struct bytes table_bytes(struct arena *arena, const struct table *table);
bool table_fits_encoding(const struct table *table);

/* Trims, and unwraps ="007", with which exports keep a spreadsheet from dropping zeros. */
const char *table_cell_value(struct arena *arena, const char *text, size_t size);

/* "" for a cell that is not there. */
const char *table_text(const struct table *table, size_t row, size_t column);
size_t table_width(const struct table *table, size_t row);
/* The number of cells of a row that hold something. */
size_t table_filled(const struct table *table, size_t row);

/* Sets a cell to exactly `text`, adding blank cells before it if the row is short. */
void table_put(struct arena *arena, struct table *table, size_t row, size_t column,
               const char *text);
/* Adds an empty row after the last one that holds something, and gives its index. */
size_t table_add_row(struct arena *arena, struct table *table);

#endif
