#include "similarity/index.h"

#include <math.h>

enum {
    /* Fewer programs than this say nothing about what is usual. */
    LEAST_POPULATION = 5
};

struct posting {
    uint64_t hash;
    uint32_t program;
};
typedef VEC(struct posting) posting_list;

static int compare_postings(const void *first, const void *second) {
    const struct posting *a = first;
    const struct posting *b = second;
    return a->hash != b->hash ? ORDER(a->hash, b->hash) : ORDER(a->program, b->program);
}

static posting_list list_postings(struct arena *arena, const program_list *programs,
                                  const fingerprint_list *given) {
    posting_list postings = {0};
    for (uint32_t i = 0; i < programs->count; i++) {
        const fingerprint_list *list = &programs->items[i].fingerprints;
        VEC_EACH (print, list) {
            bool repeat = print > list->items && print[-1].hash == print->hash;
            if (!repeat && !fingerprints_find(given, print->hash)) {
                VEC_PUSH(arena, &postings, (struct posting){print->hash, i});
            }
        }
    }
    VEC_SORT(&postings, compare_postings);
    return postings;
}

/* Inverse document frequency. What one program holds weighs as much as what two do, or a copy's
 * own changes would outweigh what it copied. What all hold weighs next to nothing. */
static double rarity(size_t holders, size_t population) {
    return log((fmax((double)population, LEAST_POPULATION) + 0.1) / fmax((double)holders, 2));
}

struct counts {
    size_t in_class, in_all;
};

/* The archive may hold other tasks, so it can make a fingerprint more usual but never rarer. */
static double weigh(struct counts holders, struct counts population) {
    if (holders.in_class > LARGEST_RING && holders.in_class * COMMON_ONE_IN > population.in_class) {
        return 0;
    }
    return fmin(rarity(holders.in_class, population.in_class),
                rarity(holders.in_all, population.in_all));
}

static void add_entry(struct arena *arena, struct fingerprint_index *index,
                      struct index_entry entry) {
    for (size_t i = 0; i < entry.holder_count; i++) {
        struct holding *holding = &index->holdings[entry.holders[i]];
        if (entry.weight > 0) {
            VEC_PUSH(arena, &holding->entries, (uint32_t)index->entries.count);
            holding->weight += entry.weight;
        } else {
            holding->common++;
        }
    }
    if (entry.weight > 0) {
        VEC_PUSH(arena, &index->entries, entry);
    }
}

struct fingerprint_index index_build(struct arena *arena, const program_list *programs,
                                     const fingerprint_list *given) {
    SCOPED_ARENA(scratch);
    struct counts population = {.in_all = programs->count};
    VEC_EACH (program, programs) {
        population.in_class += !program->archived;
    }
    struct fingerprint_index index = {.holdings =
                                          ARENA_NEW(arena, struct holding, programs->count)};
    posting_list postings = list_postings(scratch, programs, given);
    uint32_t *holders = ARENA_NEW(arena, uint32_t, postings.count);
    for (size_t from = 0, to = 0; from < postings.count; from = to) {
        uint64_t hash = postings.items[from].hash;
        struct counts held = {0};
        for (; to < postings.count && postings.items[to].hash == hash; to++) {
            holders[to] = postings.items[to].program;
            held.in_class += !programs->items[holders[to]].archived;
            held.in_all++;
        }
        add_entry(arena, &index,
                  (struct index_entry){hash, weigh(held, population), holders + from, held.in_all});
    }
    return index;
}

static int compare_with_entry(const void *hash, const void *entry) {
    return ORDER(*(const uint64_t *)hash, ((const struct index_entry *)entry)->hash);
}

bool index_counts(const struct fingerprint_index *index, uint64_t hash) {
    return index->entries.count > 0 && bsearch(&hash, index->entries.items, index->entries.count,
                                               sizeof *index->entries.items, compare_with_entry);
}
