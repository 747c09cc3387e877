/* The inverted index: which programs hold each fingerprint, and what sharing it is worth. */
#ifndef SIMILARITY_INDEX_H
#define SIMILARITY_INDEX_H

#include "similarity/program.h"

enum {
    /* A fingerprint is common, and counts for nothing, when more of the class hold it than both
     * LARGEST_RING and one in COMMON_ONE_IN. */
    LARGEST_RING = 12,
    COMMON_ONE_IN = 3,
};

/* A fingerprint that counts. */
struct index_entry {
    uint64_t hash;
    double weight;           /* above 0; more for a rarer one */
    const uint32_t *holders; /* indices of programs, ascending */
    size_t holder_count;
};

/* One program's distinct fingerprints. */
struct holding {
    VEC(uint32_t) entries; /* those that count */
    double weight;         /* of those */
    size_t common;         /* how many are common; given ones are in neither number */
};

struct fingerprint_index {
    VEC(struct index_entry) entries; /* sorted by hash */
    struct holding *holdings;        /* one for each program */
};

struct fingerprint_index index_build(struct arena *arena, const program_list *programs,
                                     const fingerprint_list *given);

/* Whether the fingerprint is held, and is neither given nor common. */
bool index_counts(const struct fingerprint_index *index, uint64_t hash);

#endif
