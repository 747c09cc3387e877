/* Scores the pairs of one part, and says which stand out from the class. */
#ifndef SIMILARITY_RANKING_H
#define SIMILARITY_RANKING_H

#include "similarity/index.h"

enum {
    MOST_PAIRS = 1000,
    /* A program with fewer fingerprints that count is too short to be good evidence. */
    FEW_FINGERPRINTS = 40,
};

struct pair {
    size_t a, b;  /* indices of programs; a is the lower, and is in the class */
    double score; /* 0 to 1: how much of the smaller program the other holds, by weight */
    double share_of_a, share_of_b;
    double percentile; /* the percentage of the part's pairs that score less */
    double deviations; /* above the median, in units of `spread` */
    bool weak;         /* one of the two is very short */
    bool stands_out;   /* not weak, and at or above `threshold` */
};

/* Programs that are connected by pairs which stand out. */
struct group {
    VEC(size_t) members; /* ascending */
    double score;        /* the highest of those pairs */
};

struct ranking {
    VEC(struct pair) pairs;   /* the first MOST_PAIRS above 0, in pair_order */
    VEC(struct group) groups; /* from all pairs, listed or not; highest first */
    size_t matching_pairs;    /* all that score above 0 */
    size_t standing_out;
    double median, spread; /* of all pairs; the spread is a robust standard deviation */
    double threshold;
};

/* Pairs that stand out come first, so that very short programs cannot crowd them out; then the
 * higher score. */
int pair_order(const struct pair *a, const struct pair *b);

/* The class must come before the archive in `programs`. */
struct ranking ranking_make(struct arena *arena, const program_list *programs,
                            const struct fingerprint_index *index);

#endif
