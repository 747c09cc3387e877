/* Recognises a list of students, plain or a platform's, and says which column holds what. */
#ifndef SHEETS_SHEET_LAYOUT_H
#define SHEETS_SHEET_LAYOUT_H

#include "intake/identity/platforms.h"
#include "sheets/table.h"

/* Columns are NO_COLUMN where the sheet has none. */
struct layout {
    const struct platform *platform; /* NULL for a plain list */
    size_t heading_row;              /* NO_ROW for a bare list */
    size_t id;
    VEC(size_t) aliases;    /* logins, student numbers and addresses */
    size_t name, last_name; /* with a last name, `name` is the first */
    size_t grade;           /* none where the sheet has one for each assignment */
    size_t maximum, changeable, handed_in, due, status, group;
};

/* Goes by English headings, or in any other language by the shape of the rows. What is no
 * platform's is a plain list: with no heading that is known, of ids and then names. */
struct layout sheet_layout_recognise(struct arena *arena, platform_table platforms,
                                     const struct table *table);

/* For the platforms' own tests of shape. */

/* The first column that has a heading, since a table need not start at the left edge. */
size_t sheet_left_edge(const struct table *table, size_t row);
size_t sheet_next_filled_row(const struct table *table, size_t row);
/* Whether the column has cells below `row`, and all in rows that are not blank pass the test. */
bool sheet_all_below(const struct table *table, size_t row, size_t column,
                     bool (*test)(const char *));
bool sheet_is_number_or_blank(const char *text);
/* Takes the columns from `first` up to `end` as further ids. */
void sheet_add_aliases(struct arena *arena, size_t first, size_t end, struct layout *layout);

#endif
