#include "similarity/fingerprints.h"

/* A name stands for how far back in the run it last appeared, which renaming cannot change but
 * which tells `a = a + b` from `a = b + c`. A new name is like a literal, so that giving a
 * constant a name changes little. */
static uint64_t code_in_run(const struct symbol *run, size_t at) {
    if (run[at].kind == SYMBOL_FIXED) {
        return (uint64_t)run[at].spelling << 8;
    }
    if (run[at].kind != SYMBOL_NAME) {
        return run[at].kind;
    }
    for (size_t back = 1; back <= at; back++) {
        if (run[at - back].spelling == run[at].spelling) {
            return SYMBOL_STRING + back;
        }
    }
    return SYMBOL_LITERAL;
}

static uint64_t hash_run(const struct symbol *run) {
    uint64_t hash = 0;
    for (size_t i = 0; i < GRAM_SYMBOLS; i++) {
        hash = (hash + code_in_run(run, i)) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

static void winnow_unit(struct arena *arena, const symbol_list *symbols, size_t from, size_t to,
                        size_t window, fingerprint_list *list) {
    if (to - from < GRAM_SYMBOLS) {
        return;
    }
    size_t grams = to - from - GRAM_SYMBOLS + 1;
    const struct symbol *unit = symbols->items + from;
    uint64_t *hashes = ARENA_NEW(arena, uint64_t, grams);
    for (size_t i = 0; i < grams; i++) {
        hashes[i] = hash_run(unit + i);
    }
    window = window < grams ? window : grams;
    for (size_t start = 0, chosen = SIZE_MAX; start + window <= grams; start++) {
        size_t least = start;
        for (size_t i = start + 1; i < start + window; i++) {
            least = hashes[i] <= hashes[least] ? i : least;
        }
        if (least != chosen) {
            chosen = least;
            VEC_PUSH(arena, list,
                     (struct fingerprint){hashes[least], (uint32_t)(from + least), unit->file,
                                          unit[least].line, unit[least + GRAM_SYMBOLS - 1].line});
        }
    }
}

static int compare_fingerprints(const void *first, const void *second) {
    const struct fingerprint *a = first;
    const struct fingerprint *b = second;
    return a->hash != b->hash ? ORDER(a->hash, b->hash) : ORDER(a->at, b->at);
}

fingerprint_list fingerprints_make(struct arena *arena, const symbol_list *symbols, size_t window) {
    SCOPED_ARENA(scratch);
    fingerprint_list all = {0};
    for (size_t from = 0, to = 1; to <= symbols->count; to++) {
        if (to == symbols->count || symbols->items[to].starts_unit) {
            winnow_unit(scratch, symbols, from, to, window, &all);
            from = to;
        }
    }
    VEC_SORT(&all, compare_fingerprints);
    fingerprint_list kept = {ARENA_NEW(arena, struct fingerprint, all.count), 0, all.count};
    for (size_t i = 0; i < all.count; i++) {
        if (i < MOST_REPEATS || all.items[i - MOST_REPEATS].hash != all.items[i].hash) {
            kept.items[kept.count++] = all.items[i];
        }
    }
    return kept;
}

const struct fingerprint *fingerprints_find(const fingerprint_list *list, uint64_t hash) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < list->count && list->items[low].hash == hash ? &list->items[low] : NULL;
}
