/* The table behind compiler_words.h. */
#ifndef REPORT_CONTENT_COMPILER_TABLE_H
#define REPORT_CONTENT_COMPILER_TABLE_H

#include <stdbool.h>

struct compiler_row {
    const char *name;
    const char *clues;   /* texts, with '|' between them, of which a message must have one */
    const char *pattern; /* a POSIX extended regular expression */
    const char *message, *advice; /* "$1" and "$2" stand for its groups */
    bool crashes;
};

/* The first row that matches is used. The last has no name. */
extern const struct compiler_row compiler_rows[];

#endif
