/* The parts of a workbook that hold its cells: a worksheet, and the strings that sheets share. */
#ifndef SHEETS_WORKBOOK_CELLS_H
#define SHEETS_WORKBOOK_CELLS_H

#include "sheets/table.h"
#include "sheets/workbook_numbers.h"

#define WORKBOOK_DAMAGED "is a damaged workbook; save it again, or as CSV"

/* What a worksheet's cells refer to. */
struct workbook {
    string_list strings;
    number_kind_list kinds;
    bool counts_from_1904;
    bool not_calculated; /* a program wrote it, and left its formulas for a spreadsheet to do */
};

/* False if the part is damaged. */
bool workbook_strings(struct arena *arena, struct bytes part, string_list *strings);

/* Fills an empty table. A failure is a usage error that names `table->path`. */
bool workbook_cells(struct arena *arena, const struct workbook *workbook, struct bytes worksheet,
                    struct table *table, struct error *error);

#endif
