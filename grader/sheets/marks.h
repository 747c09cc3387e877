/* The marks sheet: what a person has entered for one assignment. docs/marking.md describes it. */
#ifndef SHEETS_MARKS_H
#define SHEETS_MARKS_H

#include "sheets/columns.h"

#define MARKS_DEFAULT_ID "(default)"
#define MARKS_FORMAT "format: 1"

struct marks_row {
    const char *id;
    size_t row;
    const char *source; /* its fingerprint, or "" */
    bool has_entries;
    struct entry *entries; /* by enum sheet_column */
};

struct marks_sheet {
    const struct assignment *assignment;
    const char *marker; /* whose sheet it is, if it lies in the markers' folder; else NULL */
    struct table table;
    size_t heading_row;         /* NO_ROW if there is no sheet yet */
    size_t *places;             /* by enum sheet_column: its column in `table`, or NO_COLUMN */
    VEC(struct marks_row) rows; /* of students and teams */
    const struct marks_row *defaults; /* or NULL */
};
typedef VEC(struct marks_sheet) marks_sheet_list;

/* A table with no rows gives a sheet with nothing in it. */
struct marks_sheet marks_sheet_from_table(struct arena *arena, const struct table *table,
                                          const struct assignment *assignment,
                                          struct faults *faults);

/* The headings of the columns that cgrade does not read. */
string_list marks_sheet_other_headings(struct arena *arena, const struct marks_sheet *sheet,
                                       const struct assignment *assignment);

#endif
