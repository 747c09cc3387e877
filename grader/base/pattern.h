/* PCRE2's regular expressions, on text that a student's program printed. The work is bounded by a
 * count of steps, so neither the text nor the machine's load can hold a match up or change it. */
#ifndef BASE_PATTERN_H
#define BASE_PATTERN_H

#include "base/buffer.h"

enum pattern_flags {
    PATTERN_WHOLE = 1, /* it must match all the text, and not just a piece */
    PATTERN_CASELESS = 2,
};

enum pattern_outcome {
    PATTERN_MISSED,
    PATTERN_MATCHED,
    PATTERN_UNDECIDED /* it ran out of steps, or has a mistake */
};

struct pattern_match {
    enum pattern_outcome outcome;
    size_t text_offset;    /* where the match ends; or, after a miss, the furthest that it got */
    size_t pattern_offset; /* after a miss, what it needed there */
};

/* What is wrong with the pattern, and at which offset; or NULL. */
const char *pattern_mistake(struct arena *arena, struct bytes pattern, size_t *offset);

/* ^ and $ match at each line. A character is one of UTF-8 if both are that, and else a byte. */
struct pattern_match pattern_match(struct bytes pattern, struct bytes text, unsigned flags);

#endif
