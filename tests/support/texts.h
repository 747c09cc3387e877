/* Assertions about text, and seeded random text for property tests. */
#ifndef SUPPORT_TEXTS_H
#define SUPPORT_TEXTS_H

#include "base/text.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

/* Both fail if `text` is NULL. */
void assert_has(const char *text, const char *piece);
void assert_has_no(const char *text, const char *piece);
size_t count_pieces(const char *text, const char *piece);

/* From 0 to `bound` - 1. */
size_t random_below(unsigned *seed, size_t bound);
/* `count` of the `pieces`, an array, drawn with repeats and joined. */
#define RANDOM_TEXT(arena, seed, pieces, count)                                                    \
    random_pieces(arena, seed, pieces, COUNT_OF(pieces), count)
const char *random_pieces(struct arena *arena, unsigned *seed, const char *const *pieces,
                          size_t choices, size_t count);

#endif
