/* Several people's sheets for one assignment, read as one. */
#ifndef SHEETS_MERGED_MARKS_H
#define SHEETS_MERGED_MARKS_H

#include "sheets/marks.h"

/* Whether both are given and mean the same, as "4,5" and "4.50" do. */
bool entries_agree(const struct entry *a, const struct entry *b);

/* One student's row from earlier sheets together with their `row` in `sheet`; either may be NULL.
 * Each entry keeps the fingerprint of its own row. Entries that clash are faults that name both. */
const struct marks_row *marks_rows_merge(struct arena *arena, const struct marks_row *earlier,
                                         const struct marks_sheet *sheet,
                                         const struct marks_row *row, struct faults *faults);

#endif
