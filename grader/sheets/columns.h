/* The columns of the marks sheet, and what a person may enter in each. */
#ifndef SHEETS_COLUMNS_H
#define SHEETS_COLUMNS_H

#include "course/assignment.h"
#include "sheets/faults.h"

/* The rubric's manual item `i` is COLUMN_MANUAL + i. */
enum sheet_column {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_AUTOMATIC,
    COLUMN_SOURCE,
    COLUMN_REVIEW, /* shows what was entered on the review page */
    /* A person fills in the rest. */
    COLUMN_DEDUCTION,
    COLUMN_OVERRIDE,
    COLUMN_EXCUSED,
    COLUMN_REVIEWED,
    COLUMN_EXTENSION,
    COLUMN_HANDED_IN,
    COLUMN_COMMENT,
    COLUMN_MANUAL,
};
enum {
    COLUMN_FIRST_ENTRY = COLUMN_DEDUCTION
};

/* One cell that a person has filled in. */
struct entry {
    bool given;
    double number; /* marks; 1 or 0 for yes or no; the seconds of an extension that is no date */
    bool has_time;
    bool whole_day; /* the date had no time, so `time` is the day's last second */
    time_t time;
    const char *text;   /* a comment, printable */
    const char *source; /* the fingerprint in its row, or "" */
    /* For messages: the cell's text, its file and its row. */
    const char *written, *path;
    size_t row;
    const char *by; /* who entered it on the review page; NULL for a sheet's */
};

size_t column_count(const struct assignment *assignment);
const char *column_name(struct arena *arena, const struct assignment *assignment, size_t column);
/* The column of entries that has this name, or NO_COLUMN. */
size_t column_named(const struct assignment *assignment, const char *name);
/* The name, and in brackets what goes there. */
const char *column_heading(struct arena *arena, const struct assignment *assignment, size_t column);
/* Whether column_heading could have given this for a manual item. */
bool column_heading_is_an_items(const char *heading);
/* Whether the row of class defaults may fill it. */
bool column_takes_default(size_t column);
/* Whether what it holds is a judgement of one version of the source. */
bool column_judges_source(size_t column);

/* Reads a cell that is not blank. Gives NULL, or what is wrong with it. */
const char *entry_parse(struct arena *arena, const struct assignment *assignment, size_t column,
                        const char *text, struct entry *entry);
/* "pat" or "marks/hw.csv, row 3". */
const char *entry_author(struct arena *arena, const struct entry *entry);

/* A work's fingerprint as the sheet shows it, in a form that no spreadsheet takes for a number or a
 * date. NULL is the fingerprint of handing in nothing. */
const char *source_stamp(struct arena *arena, const struct hash *fingerprint);

#endif
