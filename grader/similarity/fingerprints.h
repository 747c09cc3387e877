/* Winnowing (Schleimer, Wilkerson and Aiken, 2003): hash every run of GRAM_SYMBOLS symbols, and
 * keep the least hash of every WINDOW_GRAMS in a row. Two programs that share a run of
 * GRAM_SYMBOLS + WINDOW_GRAMS - 1 symbols then share a fingerprint. */
#ifndef SIMILARITY_FINGERPRINTS_H
#define SIMILARITY_FINGERPRINTS_H

#include "similarity/symbols.h"

enum {
    GRAM_SYMBOLS = 10,
    WINDOW_GRAMS = 3,
    MOST_REPEATS = 8 /* places kept for one hash in one program */
};

struct fingerprint {
    uint64_t hash;
    uint32_t at; /* the index of its first symbol */
    uint32_t file;
    int first_line, last_line;
};
typedef VEC(struct fingerprint) fingerprint_list;

/* Sorted by hash, then place. No run crosses the start of a unit, so the order of the functions
 * and their files make no difference. A `window` of 1 keeps every run. */
fingerprint_list fingerprints_make(struct arena *arena, const symbol_list *symbols, size_t window);

/* The first with this hash, or NULL. */
const struct fingerprint *fingerprints_find(const fingerprint_list *list, uint64_t hash);

#endif
