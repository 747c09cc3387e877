/* Matching passages as HTML, the two programs next to each other. */
#ifndef SIMILARITY_SIDE_BY_SIDE_H
#define SIMILARITY_SIDE_BY_SIDE_H

#include "similarity/passages.h"

/* These bound a page's size. The page says where it is cut. */
enum {
    MOST_PASSAGES = 50,
    MOST_LINES_A_SIDE = 1000,
    LONGEST_LINE = 200, /* characters */
};

void side_by_side(struct buffer *out, const struct program *a, const struct program *b,
                  const passage_list *passages);

#endif
