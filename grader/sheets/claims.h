/* One cell of the marks sheet, as the sheets and the review page give it between them.
 *
 * A change on the page replaces what its marker saw there, and nothing else. All that has not been
 * replaced stands, and must agree. */
#ifndef SHEETS_CLAIMS_H
#define SHEETS_CLAIMS_H

#include "sheets/change.h"
#include "sheets/marks.h"

struct claims {
    VEC(struct entry) standing; /* the page's first */
    string_list changes;        /* the ids of those that stand, even if they cleared the cell */
    const struct entry *sheet;  /* the sheets' entry, or NULL */
    bool sheet_replaced;
    const char *dispute; /* a sentence on why the cell has no value that can be used, or NULL */
};

/* `row` and `changes` are one student's or one team's; `row` may be NULL. */
struct claims claims_on_cell(struct arena *arena, const struct assignment *assignment,
                             const struct marks_row *row, const change_list *changes,
                             size_t column);

/* The column that a change names, or NO_COLUMN. */
size_t claims_column(const struct assignment *assignment, const char *name);

/* "pat" or "marks/hw.csv, row 3". */
const char *claims_author(struct arena *arena, const struct entry *entry);

#endif
