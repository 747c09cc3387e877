/* Lines up expected and actual output for a reader. It never decides a verdict. */
#ifndef REPORT_RENDER_DIFF_H
#define REPORT_RENDER_DIFF_H

#include "course/assignment.h"

struct diff_line {
    int number; /* from 1; 0 where this side has no line */
    struct bytes text;
    bool unended; /* no newline follows, and that counts */
};

struct diff_row {
    struct diff_line expected, got;
    bool same;
};

struct diff {
    VEC(struct diff_row) rows; /* empty if no line differs */
    bool more;                 /* lines follow that are not in `rows` */
};

/* A screenful of rows that starts just before the first line that differs. What `comparison`
 * forgives within a line is no difference. The rows point into the two texts. */
struct diff diff_lines(struct arena *arena, const struct comparison *comparison,
                       struct bytes expected, struct bytes got);

#endif
