#include "similarity/passages.h"

#include <string.h>

enum {
    LONGEST_GAP = 60 /* symbols between two matches of one passage */
};

typedef VEC(struct token_match) match_list;

static struct extent extent_of(const struct fingerprint *print) {
    return (struct extent){print->file, print->at, print->at + GRAM_SYMBOLS, print->first_line,
                           print->last_line};
}

static match_list list_seeds(struct arena *arena, const struct fingerprint_index *index,
                             const fingerprint_list *a, const fingerprint_list *b) {
    match_list seeds = {0};
    VEC_EACH (print, a) {
        const struct fingerprint *other = fingerprints_find(b, print->hash);
        if (other && index_counts(index, print->hash)) {
            for (; other < b->items + b->count && other->hash == print->hash; other++) {
                VEC_PUSH(arena, &seeds, (struct token_match){{extent_of(print), extent_of(other)}});
            }
        }
    }
    return seeds;
}

static long shift_of(const struct token_match *match) {
    return (long)match->sides[1].from - (long)match->sides[0].from;
}

static int compare_places(const void *first, const void *second) {
    const struct token_match *a = first;
    const struct token_match *b = second;
    return a->sides[0].from != b->sides[0].from ? ORDER(a->sides[0].from, b->sides[0].from)
                                                : ORDER(a->sides[1].from, b->sides[1].from);
}

static int compare_shifts(const void *a, const void *b) {
    return shift_of(a) != shift_of(b) ? ORDER(shift_of(a), shift_of(b)) : compare_places(a, b);
}

/* Passages begin as matches do, with their sides. */
static int compare_lengths(const void *first, const void *second) {
    const struct extent *a = first;
    const struct extent *b = second;
    if (a->to - a->from != b->to - b->from) {
        return ORDER(b->to - b->from, a->to - a->from);
    }
    return a->from != b->from ? ORDER(a->from, b->from) : ORDER(a[1].from, b[1].from);
}

/* Stretches `sides` over `next`, if on both sides that carries on within `gap` symbols. */
static bool extend(struct extent sides[2], const struct extent next[2], uint32_t gap) {
    for (size_t i = 0; i < 2; i++) {
        if (next[i].file != sides[i].file || next[i].to <= sides[i].to ||
            next[i].from > sides[i].to + gap || next[i].from < sides[i].from) {
            return false;
        }
    }
    for (size_t i = 0; i < 2; i++) {
        sides[i].to = next[i].to;
        sides[i].last_line = next[i].last_line;
    }
    return true;
}

static void join_seeds(match_list *matches) {
    VEC_SORT(matches, compare_shifts);
    size_t kept = 0;
    VEC_EACH (seed, matches) {
        struct token_match *last = kept > 0 ? &matches->items[kept - 1] : NULL;
        if (!last || shift_of(last) != shift_of(seed) || !extend(last->sides, seed->sides, 0)) {
            matches->items[kept++] = *seed;
        }
    }
    matches->count = kept;
}

static bool mostly_taken(const bool *taken, struct extent extent) {
    uint32_t count = 0;
    for (uint32_t i = extent.from; i < extent.to; i++) {
        count += taken[i];
    }
    return 2 * count > extent.to - extent.from;
}

/* Code that appears twice matches in several ways: the longest wins. */
static void drop_rivals(struct arena *arena, match_list *matches) {
    size_t end = 0;
    VEC_EACH (match, matches) {
        for (size_t i = 0; i < 2; i++) {
            end = match->sides[i].to > end ? match->sides[i].to : end;
        }
    }
    bool *taken[2] = {ARENA_NEW(arena, bool, end), ARENA_NEW(arena, bool, end)};
    VEC_SORT(matches, compare_lengths);
    size_t kept = 0;
    VEC_EACH (match, matches) {
        const struct extent *sides = match->sides;
        if (!mostly_taken(taken[0], sides[0]) && !mostly_taken(taken[1], sides[1])) {
            memset(taken[0] + sides[0].from, true, sides[0].to - sides[0].from);
            memset(taken[1] + sides[1].from, true, sides[1].to - sides[1].from);
            matches->items[kept++] = *match;
        }
    }
    matches->count = kept;
}

passage_list passages_find(struct arena *arena, const struct fingerprint_index *index,
                           const struct program *a, const struct program *b) {
    SCOPED_ARENA(scratch);
    match_list matches = list_seeds(scratch, index, &a->fingerprints, &b->fingerprints);
    join_seeds(&matches);
    drop_rivals(scratch, &matches);
    VEC_SORT(&matches, compare_places);
    passage_list passages = {0};
    VEC_EACH (match, &matches) {
        if (passages.count == 0 || !extend(VEC_LAST(&passages)->sides, match->sides, LONGEST_GAP)) {
            VEC_PUSH(arena, &passages,
                     (struct passage){.sides = {match->sides[0], match->sides[1]}});
        }
        VEC_PUSH(arena, &VEC_LAST(&passages)->matches, *match);
    }
    VEC_SORT(&passages, compare_lengths);
    return passages;
}
