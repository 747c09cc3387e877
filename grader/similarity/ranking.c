#include "similarity/ranking.h"

#include <math.h>

enum {
    STEPS = 10000 /* scores are rounded to one in this */
};

static const double least_spread = 0.02;
static const double threshold_spreads = 5;
static const double least_threshold = 0.4, most_threshold = 0.8;

struct ranker {
    struct arena *arena;
    const program_list *programs;
    const struct fingerprint_index *index;
    struct ranking ranking;
    double *shared;          /* by program: the weight shared with the one in hand */
    VEC(size_t) partners;    /* where that is above 0 */
    size_t tally[STEPS + 1]; /* of the pairs at each score */
    size_t *leader;          /* by program: a forest whose trees are the groups */
    double *best;            /* by program: its highest pair that stands out */
};

typedef void pair_visitor(struct ranker *ranker, struct pair pair);

static size_t step_of(double score) {
    return (size_t)lround(score * STEPS);
}

static double rounded(double score) {
    return (double)step_of(fmin(score, 1)) / STEPS;
}

/* The smaller program is the measure, so that padding a copy hides nothing. A scrap would be found
 * in anything, so against a longer program it is measured as if it were not very short. */
static double measure(const struct holding *own, const struct holding *other) {
    double least = fmin(FEW_FINGERPRINTS, (double)other->entries.count);
    return own->weight * fmax(1, least / (double)own->entries.count);
}

static struct pair score_pair(const struct ranker *ranker, size_t a, size_t b) {
    const struct holding *first = &ranker->index->holdings[a];
    const struct holding *second = &ranker->index->holdings[b];
    double shared = ranker->shared[b];
    return (struct pair){
        .a = a,
        .b = b,
        .score = rounded(shared / fmin(measure(first, second), measure(second, first))),
        .share_of_a = rounded(shared / first->weight),
        .share_of_b = rounded(shared / second->weight),
        .weak = first->entries.count < FEW_FINGERPRINTS || second->entries.count < FEW_FINGERPRINTS,
    };
}

static void find_partners(struct ranker *ranker, size_t a) {
    ranker->partners.count = 0;
    VEC_EACH (held, &ranker->index->holdings[a].entries) {
        const struct index_entry *entry = &ranker->index->entries.items[*held];
        for (const uint32_t *b = entry->holders + entry->holder_count - 1; *b != a; b--) {
            if (ranker->shared[*b] == 0) {
                ranker->partners.items[ranker->partners.count++] = *b;
            }
            ranker->shared[*b] += entry->weight;
        }
    }
}

/* Meets only the pairs that share a fingerprint, and keeps none of them. */
static void each_pair(struct ranker *ranker, pair_visitor *visit) {
    const struct program *programs = ranker->programs->items;
    for (size_t a = 0; a < ranker->programs->count && !programs[a].archived; a++) {
        find_partners(ranker, a);
        VEC_EACH (b, &ranker->partners) {
            struct pair pair = score_pair(ranker, a, *b);
            if (pair.score > 0 && !programs_are_allies(&programs[a], &programs[*b])) {
                visit(ranker, pair);
            }
            ranker->shared[*b] = 0;
        }
    }
}

/* What is usual is learnt from the class alone, since the archive may hold other tasks. */
static void tally_pair(struct ranker *ranker, struct pair pair) {
    if (!ranker->programs->items[pair.b].archived) {
        ranker->tally[step_of(pair.score)]++;
        ranker->tally[0]--;
    }
}

static double median_of(const size_t tally[STEPS + 1], size_t total) {
    size_t step = 0;
    for (size_t seen = tally[0]; 2 * seen < total;) {
        seen += tally[++step];
    }
    return (double)step / STEPS;
}

/* The median and the median deviation, which copies do not drag upwards as they do a mean. Returns
 * the number of pairs in the class. */
static size_t learn_what_is_usual(struct ranker *ranker) {
    size_t students = 0;
    VEC_EACH (program, ranker->programs) {
        students += !program->archived;
    }
    size_t total = students * (students - 1) / 2;
    ranker->tally[0] = total;
    each_pair(ranker, tally_pair);
    struct ranking *ranking = &ranker->ranking;
    ranking->median = median_of(ranker->tally, total);
    SCOPED_ARENA(scratch);
    size_t *distances = ARENA_NEW(scratch, size_t, STEPS + 1);
    for (long step = 0; step <= STEPS; step++) {
        distances[labs(step - (long)step_of(ranking->median))] += ranker->tally[step];
    }
    /* 1.4826 turns the median deviation of a normal distribution into its standard deviation. */
    ranking->spread = rounded(fmax(least_spread, 1.4826 * median_of(distances, total)));
    double unusual = ranking->median + threshold_spreads * ranking->spread;
    ranking->threshold = rounded(fmin(most_threshold, fmax(least_threshold, unusual)));
    return total;
}

static size_t leader_of(struct ranker *ranker, size_t program) {
    while (ranker->leader[program] != program) {
        program = ranker->leader[program] = ranker->leader[ranker->leader[program]];
    }
    return program;
}

int pair_order(const struct pair *a, const struct pair *b) {
    return a->stands_out != b->stands_out ? ORDER(b->stands_out, a->stands_out)
                                          : ORDER(b->score, a->score);
}

static int compare_pairs(const void *first, const void *second) {
    const struct pair *a = first;
    const struct pair *b = second;
    if (pair_order(a, b) != 0) {
        return pair_order(a, b);
    }
    return a->a != b->a ? ORDER(a->a, b->a) : ORDER(a->b, b->b);
}

static void keep_highest(struct ranking *ranking) {
    VEC_SORT(&ranking->pairs, compare_pairs);
    ranking->pairs.count = ranking->pairs.count < MOST_PAIRS ? ranking->pairs.count : MOST_PAIRS;
}

static void rank_pair(struct ranker *ranker, struct pair pair) {
    struct ranking *ranking = &ranker->ranking;
    pair.stands_out = !pair.weak && pair.score >= ranking->threshold;
    if (pair.stands_out) {
        ranking->standing_out++;
        size_t leader = leader_of(ranker, pair.a);
        ranker->leader[leader_of(ranker, pair.b)] = leader;
        ranker->best[pair.a] = fmax(ranker->best[pair.a], pair.score);
        ranker->best[pair.b] = fmax(ranker->best[pair.b], pair.score);
    }
    /* Once the list has been cut, the last of those kept is the one to beat. */
    if (ranking->matching_pairs++ < 2 * MOST_PAIRS ||
        compare_pairs(&pair, &ranking->pairs.items[MOST_PAIRS - 1]) < 0) {
        VEC_PUSH(ranker->arena, &ranking->pairs, pair);
    }
    if (ranking->pairs.count == 2 * MOST_PAIRS) {
        keep_highest(ranking);
    }
}

static void place_in_class(struct ranker *ranker, size_t total) {
    for (size_t step = 1; step <= STEPS; step++) {
        ranker->tally[step] += ranker->tally[step - 1];
    }
    VEC_EACH (pair, &ranker->ranking.pairs) {
        double below = (double)ranker->tally[step_of(pair->score) - 1];
        pair->percentile = floor(1e4 * below / fmax((double)total, 1)) / 100;
        /* Through an integer, which has no minus zero. */
        long tenths = lround(10 * (pair->score - ranker->ranking.median) / ranker->ranking.spread);
        pair->deviations = (double)tenths / 10;
    }
}

static int compare_groups(const void *first, const void *second) {
    const struct group *a = first;
    const struct group *b = second;
    return a->score != b->score ? ORDER(b->score, a->score)
                                : ORDER(a->members.items[0], b->members.items[0]);
}

static void list_groups(struct ranker *ranker) {
    SCOPED_ARENA(scratch);
    size_t count = ranker->programs->count;
    struct group *by_leader = ARENA_NEW(scratch, struct group, count);
    for (size_t i = 0; i < count; i++) {
        if (ranker->best[i] > 0) {
            struct group *group = &by_leader[leader_of(ranker, i)];
            VEC_PUSH(ranker->arena, &group->members, i);
            group->score = fmax(group->score, ranker->best[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (by_leader[i].members.count > 0) {
            VEC_PUSH(ranker->arena, &ranker->ranking.groups, by_leader[i]);
        }
    }
    VEC_SORT(&ranker->ranking.groups, compare_groups);
}

struct ranking ranking_make(struct arena *arena, const program_list *programs,
                            const struct fingerprint_index *index) {
    SCOPED_ARENA(scratch);
    struct ranker *ranker = ARENA_NEW(scratch, struct ranker, 1);
    ranker->arena = arena;
    ranker->programs = programs;
    ranker->index = index;
    ranker->shared = ARENA_NEW(scratch, double, programs->count);
    ranker->best = ARENA_NEW(scratch, double, programs->count);
    ranker->partners.items = ARENA_NEW(scratch, size_t, programs->count);
    ranker->leader = ARENA_NEW(scratch, size_t, programs->count);
    for (size_t i = 0; i < programs->count; i++) {
        ranker->leader[i] = i;
    }
    size_t total = learn_what_is_usual(ranker);
    each_pair(ranker, rank_pair);
    keep_highest(&ranker->ranking);
    place_in_class(ranker, total);
    list_groups(ranker);
    return ranker->ranking;
}
