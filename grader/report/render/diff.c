#include "report/render/diff.h"

#include "run/compare.h"

#include <string.h>

enum {
    CONTEXT_ROWS = 3,
    MOST_ROWS = 40,
    WINDOW = 80 /* lines of each side that are lined up, so the cost does not grow with the texts */
};

struct side {
    struct bytes rest;
    int taken;
    struct diff_line lines[WINDOW];
    size_t count;
};

struct pairing {
    const struct comparison *comparison;
    struct side expected, got;
    /* How many lines the two windows can have in common from these positions on. */
    unsigned char common[WINDOW + 1][WINDOW + 1];
};

static struct bytes trim_end(struct bytes text) {
    return bytes_trim_end(text, " \t\n\v\f\r");
}

static bool lines_match(const struct comparison *comparison, const struct diff_line *expected,
                        const struct diff_line *got) {
    if (expected->unended != got->unended) {
        return false;
    }
    if (comparison->mode == COMPARE_LINES && !comparison->ignore_case) {
        return bytes_equal(trim_end(expected->text), trim_end(got->text));
    }
    SCOPED_ARENA(scratch);
    return compare_texts(scratch, comparison, expected->text, got->text, &(struct difference){0});
}

static bool take_line(struct side *side, bool exact, struct diff_line *line) {
    size_t before = side->rest.size;
    if (!bytes_next_line(&side->rest, &line->text)) {
        return false;
    }
    line->number = ++side->taken;
    line->unended = exact && line->text.size == before;
    return true;
}

/* Passes over the lines that match, and keeps the last few as context. */
static void skip_matching(struct arena *arena, struct pairing *pairing, struct diff *diff) {
    bool exact = pairing->comparison->mode == COMPARE_EXACT;
    for (;;) {
        struct diff_row row = {.same = true};
        struct bytes expected = pairing->expected.rest;
        struct bytes got = pairing->got.rest;
        int taken = pairing->got.taken;
        if (!take_line(&pairing->expected, exact, &row.expected) ||
            !take_line(&pairing->got, exact, &row.got) ||
            !lines_match(pairing->comparison, &row.expected, &row.got)) {
            pairing->expected.rest = expected;
            pairing->got.rest = got;
            pairing->expected.taken = pairing->got.taken = taken;
            return;
        }
        if (diff->rows.count == CONTEXT_ROWS) {
            memmove(diff->rows.items, diff->rows.items + 1, --diff->rows.count * sizeof row);
        }
        VEC_PUSH(arena, &diff->rows, row);
    }
}

static void fill_window(struct side *side, bool exact) {
    while (side->count < WINDOW && take_line(side, exact, &side->lines[side->count])) {
        side->count++;
    }
}

static bool match_at(const struct pairing *pairing, size_t e, size_t g) {
    return e < pairing->expected.count && g < pairing->got.count &&
           lines_match(pairing->comparison, &pairing->expected.lines[e], &pairing->got.lines[g]);
}

static void count_common(struct pairing *pairing) {
    for (size_t e = pairing->expected.count; e-- > 0;) {
        for (size_t g = pairing->got.count; g-- > 0;) {
            unsigned char down = pairing->common[e + 1][g];
            unsigned char across = pairing->common[e][g + 1];
            pairing->common[e][g] = match_at(pairing, e, g) ? pairing->common[e + 1][g + 1] + 1
                                    : down > across         ? down
                                                            : across;
        }
    }
}

/* Two lines share a row whenever that loses no match further on. */
static struct diff_row next_row(const struct pairing *pairing, size_t *e, size_t *g) {
    struct diff_row row = {.same = match_at(pairing, *e, *g)};
    bool from_expected = *e < pairing->expected.count;
    bool from_got = *g < pairing->got.count;
    if (from_expected && from_got && !row.same &&
        pairing->common[*e + 1][*g + 1] < pairing->common[*e][*g]) {
        from_expected = pairing->common[*e + 1][*g] == pairing->common[*e][*g];
        from_got = !from_expected;
    }
    if (from_expected) {
        row.expected = pairing->expected.lines[(*e)++];
    }
    if (from_got) {
        row.got = pairing->got.lines[(*g)++];
    }
    return row;
}

struct diff diff_lines(struct arena *arena, const struct comparison *comparison,
                       struct bytes expected, struct bytes got) {
    bool exact = comparison->mode == COMPARE_EXACT;
    struct pairing pairing = {.comparison = comparison,
                              .expected.rest = exact ? expected : trim_end(expected),
                              .got.rest = exact ? got : trim_end(got)};
    struct diff diff = {0};
    skip_matching(arena, &pairing, &diff);
    fill_window(&pairing.expected, exact);
    fill_window(&pairing.got, exact);
    if (pairing.expected.count + pairing.got.count == 0) {
        return (struct diff){0};
    }
    /* Comparing tokens is too slow to try every pair of lines, so those are paired in step. */
    if (exact || comparison->mode == COMPARE_LINES) {
        count_common(&pairing);
    }
    size_t e = 0;
    size_t g = 0;
    do {
        VEC_PUSH(arena, &diff.rows, next_row(&pairing, &e, &g));
        diff.more = e < pairing.expected.count || g < pairing.got.count;
    } while (diff.more && diff.rows.count < MOST_ROWS);
    return diff;
}
