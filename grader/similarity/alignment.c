/* A match pairs symbols, so it also pairs the lines that they are on. Two lines that each share
 * more with the other than with any third are put in one row, and the lines between such rows fill
 * the gaps. */
#include "similarity/alignment.h"

struct line {
    struct aligned_line shown;
    size_t symbols;
    size_t matched; /* of those, how many are in a match */
    size_t owned;   /* and how many have a counterpart that no earlier symbol took */
    size_t partner; /* the index of the other side's line that it shares most with */
    size_t shared;  /* with that line */
};
typedef VEC(struct line) line_list;

struct aligning {
    struct arena *arena;
    const struct passage *passage;
    const symbol_list *symbols;
    line_list lines[2];
    size_t next[2]; /* the first of each side's lines that is in no row yet */
    aligned_rows rows;
};

/* Never out of range, however the lexer counted the lines of damaged source. */
static size_t index_of(const struct aligning *aligning, size_t side, uint32_t symbol) {
    int index =
        aligning->symbols[side].items[symbol].line - aligning->passage->sides[side].first_line;
    size_t last = aligning->lines[side].count - 1;
    return index < 0 ? 0 : (size_t)index > last ? last : (size_t)index;
}

static struct line *line_of(const struct aligning *aligning, size_t side, uint32_t symbol) {
    return &aligning->lines[side].items[index_of(aligning, side, symbol)];
}

static void read_lines(struct arena *arena, struct aligning *aligning, size_t side,
                       const struct program *program) {
    struct extent extent = aligning->passage->sides[side];
    struct bytes rest = program->files.items[extent.file].content;
    for (int number = 1; number <= extent.last_line || aligning->lines[side].count == 0; number++) {
        struct bytes text = bytes_of("");
        bytes_next_line(&rest, &text);
        if (number >= extent.first_line) {
            VEC_PUSH(arena, &aligning->lines[side], (struct line){.shown = {number, text, false}});
        }
    }
    /* The first and last lines may have symbols outside the passage. */
    const symbol_list *symbols = &aligning->symbols[side];
    for (uint32_t i = 0; i < symbols->count; i++) {
        const struct symbol *symbol = &symbols->items[i];
        if (symbol->file == extent.file && symbol->line >= extent.first_line &&
            symbol->line <= extent.last_line) {
            line_of(aligning, side, i)->symbols++;
        }
    }
}

/* Matches may overlap, and `done` is where the earlier ones ended on each side. */
static void weigh_match(struct aligning *aligning, const struct token_match *match,
                        uint32_t done[2]) {
    size_t run = 0;
    size_t before[2] = {SIZE_MAX, SIZE_MAX};
    for (uint32_t i = 0; i < match->sides[0].to - match->sides[0].from; i++) {
        uint32_t at[2] = {match->sides[0].from + i, match->sides[1].from + i};
        size_t index[2] = {index_of(aligning, 0, at[0]), index_of(aligning, 1, at[1])};
        run = index[0] == before[0] && index[1] == before[1] ? run + 1 : 1;
        for (size_t side = 0; side < 2; side++) {
            struct line *line = line_of(aligning, side, at[side]);
            line->matched += at[side] >= done[side];
            line->owned += at[0] >= done[0] && at[1] >= done[1];
            if (run > line->shared) {
                line->shared = run;
                line->partner = index[1 - side];
            }
            before[side] = index[side];
        }
    }
    done[0] = match->sides[0].to;
    done[1] = match->sides[1].to;
}

static void add_row(struct aligning *aligning, bool from_first, bool from_second) {
    const bool from[2] = {from_first, from_second};
    struct aligned_row row = {0};
    for (size_t side = 0; side < 2; side++) {
        if (from[side]) {
            const struct line *line = &aligning->lines[side].items[aligning->next[side]++];
            row.sides[side] = line->shown;
            row.sides[side].matched |= line->symbols > 0 && line->owned == line->symbols;
        }
    }
    VEC_PUSH(aligning->arena, &aligning->rows, row);
}

static bool same_text(const struct aligning *aligning, size_t first, size_t second) {
    SCOPED_ARENA(scratch);
    struct bytes a = aligning->lines[0].items[first].shown.text;
    struct bytes b = aligning->lines[1].items[second].shown.text;
    return text_equal(text_trim(scratch, arena_copy(scratch, a.data, a.size)),
                      text_trim(scratch, arena_copy(scratch, b.data, b.size)));
}

/* Adds the lines before these two, in step. Equal ones at the end, such as braces, stay level. */
static void fill_gap(struct aligning *aligning, size_t first, size_t second) {
    const size_t *next = aligning->next;
    size_t level = 0;
    while (next[0] + level < first && next[1] + level < second &&
           same_text(aligning, first - level - 1, second - level - 1)) {
        level++;
    }
    while (next[0] + level < first || next[1] + level < second) {
        add_row(aligning, next[0] + level < first, next[1] + level < second);
    }
    while (next[0] < first) {
        add_row(aligning, true, true);
    }
}

static bool mostly_matched(const struct line *line) {
    return 2 * line->matched > line->symbols;
}

static bool is_only_braces(const struct aligned_line *line) {
    return line->number > 0 && bytes_trim_end(line->text, " \t{}").size == 0;
}

/* Braces and blank lines are not compared, but leaving them out would stripe every match. */
static void shade_braces(aligned_rows *rows) {
    bool in_match = false;
    VEC_EACH (row, rows) {
        struct aligned_line *sides = row->sides;
        if (in_match && is_only_braces(&sides[0]) && is_only_braces(&sides[1])) {
            sides[0].matched = sides[1].matched = true;
        }
        in_match = sides[0].matched && sides[1].matched;
    }
}

aligned_rows alignment_of(struct arena *arena, const struct program *const programs[2],
                          const symbol_list symbols[2], const struct passage *passage) {
    SCOPED_ARENA(scratch);
    struct aligning aligning = {.arena = arena, .passage = passage, .symbols = symbols};
    uint32_t done[2] = {0};
    read_lines(scratch, &aligning, 0, programs[0]);
    read_lines(scratch, &aligning, 1, programs[1]);
    VEC_EACH (match, &passage->matches) {
        weigh_match(&aligning, match, done);
    }
    for (size_t i = 0; i < aligning.lines[0].count; i++) {
        struct line *line = &aligning.lines[0].items[i];
        struct line *other = &aligning.lines[1].items[line->partner];
        if (line->shared > 0 && other->partner == i && line->partner >= aligning.next[1]) {
            line->shown.matched = other->shown.matched =
                mostly_matched(line) && mostly_matched(other);
            fill_gap(&aligning, i, line->partner);
            add_row(&aligning, true, true);
        }
    }
    fill_gap(&aligning, aligning.lines[0].count, aligning.lines[1].count);
    shade_braces(&aligning.rows);
    return aligning.rows;
}
