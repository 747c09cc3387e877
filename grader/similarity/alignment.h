/* Lines up the two sides of a passage, so that lines which match share a row. */
#ifndef SIMILARITY_ALIGNMENT_H
#define SIMILARITY_ALIGNMENT_H

#include "similarity/passages.h"

struct aligned_line {
    int number; /* 0 where this side has no line */
    struct bytes text;
    bool matched; /* never a comment, dead code or a line that only this side has */
};
struct aligned_row {
    struct aligned_line sides[2];
};
typedef VEC(struct aligned_row) aligned_rows;

/* Every line of the passage once, in order. `symbols` are each program's SYMBOLS_LIVE. */
aligned_rows alignment_of(struct arena *arena, const struct program *const programs[2],
                          const symbol_list symbols[2], const struct passage *passage);

#endif
