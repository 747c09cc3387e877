/* The first half of reading a date: what the text says, before any of it is interpreted. */
#ifndef BASE_DATE_WORDS_H
#define BASE_DATE_WORDS_H

#include <stdbool.h>

struct date_number {
    int value, digits;
};

struct date_words {
    struct date_number numbers[3]; /* of the date, in the order written */
    int number_count;
    bool dotted; /* as in 15.01.27 */
    int month;   /* 1 to 12 if it is named, else 0 */
    int weekday; /* 1 (Sunday) to 7 if it is named, else 0 */
    bool has_time;
    int hour, minute, second; /* on the 24-hour clock, and in range; 24:00:00 is allowed */
    bool has_offset;
    long offset_s;
    char abbreviation[6]; /* a word after the time that may be a zone's, such as "hkt" */
};

/* False if the text has anything that belongs in no date. */
bool date_words_scan(const char *text, struct date_words *words);

#endif
