/* Reads an .xlsx workbook: a zip of XML parts, as ECMA-376 describes it. */
#ifndef SHEETS_WORKBOOK_H
#define SHEETS_WORKBOOK_H

#include "sheets/table.h"

enum {
    WORKBOOK_MOST_PART_BYTES = 64 * 1024 * 1024
};

/* Fills an empty table with the values of the first sheet that is not hidden. A failure is a usage
 * error that names `table->path`. */
bool workbook_parse(struct arena *arena, struct bytes zip, struct table *table,
                    struct error *error);

#endif
