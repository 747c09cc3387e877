/* Where two programs match, for a person to read. */
#ifndef SIMILARITY_PASSAGES_H
#define SIMILARITY_PASSAGES_H

#include "similarity/index.h"

struct extent {
    uint32_t file;
    uint32_t from, to; /* symbols; `to` is past the last */
    int first_line, last_line;
};

/* An unbroken match: sides[0] in the first program, and sides[1] in the second. */
struct token_match {
    struct extent sides[2];
};

/* Matches that follow closely on one another in both programs, and what they span. */
struct passage {
    struct extent sides[2];
    VEC(struct token_match) matches;
};
typedef VEC(struct passage) passage_list;

/* Longest first. Only fingerprints that count make a match. */
passage_list passages_find(struct arena *arena, const struct fingerprint_index *index,
                           const struct program *a, const struct program *b);

#endif
