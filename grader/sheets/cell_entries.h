/* One cell of the marks sheet, as the sheets and the review page give it between them.
 *
 * A change on the page replaces what its marker saw there, and nothing else. All that has not been
 * replaced stands, and must agree. */
#ifndef SHEETS_CELL_ENTRIES_H
#define SHEETS_CELL_ENTRIES_H

#include "sheets/change.h"
#include "sheets/marks.h"

struct cell_entries {
    VEC(struct entry) standing; /* the page's first */
    string_list changes;        /* the ids of those that stand, even if they cleared the cell */
    const struct entry *sheet;  /* the sheets' entry, or NULL */
    bool sheet_replaced;
    const char *dispute; /* a sentence on why the cell has no value that can be used, or NULL */
};

/* `row` and `changes` are one student's or one team's; `row` may be NULL. */
struct cell_entries cell_entries_of(struct arena *arena, const struct assignment *assignment,
                                    const struct marks_row *row, const change_list *changes,
                                    size_t column);

/* For a member whose row is also the only one that the team has: an entry there that no marker has
 * seen on the page must agree with the page's for the team. */
void cell_entries_compare(struct arena *arena, const char *name, struct cell_entries *own,
                          const struct cell_entries *team);

#endif
