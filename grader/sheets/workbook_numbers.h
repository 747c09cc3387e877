/* A workbook keeps dates, times and percentages as plain numbers, which only the cell's format
 * tells apart. 40% must not be read as 0.4 marks, nor 36:00 as a day and a half. */
#ifndef SHEETS_WORKBOOK_NUMBERS_H
#define SHEETS_WORKBOOK_NUMBERS_H

#include "base/text.h"

enum number_kind {
    NUMBER_PLAIN,
    NUMBER_PERCENT,
    NUMBER_DATE,
    NUMBER_TIME,
    NUMBER_DATE_AND_TIME,
};
typedef VEC(enum number_kind) number_kind_list;

/* Reads the styles part: the kind of each style that a cell can name. False if it is damaged. */
bool workbook_number_kinds(struct arena *arena, struct bytes styles, number_kind_list *kinds);

/* "4.5", "40%", "2027-01-18", "36:00:00" or "2027-01-18 17:00:00". A value that is no number comes
 * back as it is. */
const char *workbook_number_text(struct arena *arena, const char *value, enum number_kind kind,
                                 bool counts_from_1904);

#endif
