/* What a regrade changed: whose mark moved, from what to what, and why. */
#ifndef REPORT_CONTENT_CHANGES_H
#define REPORT_CONTENT_CHANGES_H

#include "score/gradebook.h"

#include <stdio.h>

#define CHANGES_FILE "changes.txt"
#define CHANGES_NONE "No mark moved since the last run.\n"

/* Scores are in words, such as "7.5" or "no mark". */
struct move {
    const char *id, *from, *to;
    const char *causes;
};
typedef VEC(struct move) move_list;

struct changes {
    const char *text; /* NULL if there is nothing to compare with */
    bool loses_marks; /* the earlier report has, or may have, a mark that the new one lacks */
    move_list moves;
};

/* Reads the earlier report.json from `earlier`, a line at a time. Whatever it holds is no error. */
struct changes changes_since(struct arena *arena, FILE *earlier, const struct gradebook *gradebook);

#endif
