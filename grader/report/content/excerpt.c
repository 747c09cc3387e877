#include "report/content/excerpt.h"

#include "report/content/lookup.h"
#include "report/render/glyphs.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_SOURCE_COLUMNS = 160,
    MOST_QUOTED_COLUMNS = 240,
    LEAST_WORD_LETTERS = 4,
    MOST_WORDS = 40,
    MOST_LINES_WITH_A_WORD = 3, /* a word in more of them points at none */
};

static int count_lines(struct bytes text) {
    int count = 0;
    for (struct bytes line; bytes_next_line(&text, &line);) {
        count++;
    }
    return count;
}

static void add_lines(struct buffer *out, struct bytes text, int first, int count, size_t columns) {
    struct bytes line;
    for (int number = 1; number - first < count && bytes_next_line(&text, &line); number++) {
        if (number >= first) {
            buffer_format(out, "%s\n", glyphs_line(out->arena, line, columns));
        }
    }
}

static bool read_source(struct arena *arena, const struct store *store, const struct unit *unit,
                        const struct place *place, struct bytes *source) {
    const struct stored_file *file = lookup_file(unit, place);
    return file && place->line > 0 && store_get(arena, store, &file->content, source) &&
           place->line <= count_lines(*source);
}

void excerpt_source(struct prose *prose, const struct store *store, const struct unit *unit,
                    const char *label, const struct place *place, int context) {
    SCOPED_ARENA(scratch);
    struct bytes source;
    if (!read_source(scratch, store, unit, place, &source)) {
        return;
    }
    int first = place->line > context ? place->line - context : 1;
    struct buffer text = {.arena = prose->arena};
    add_lines(&text, source, first, place->line - first + context + 1, MOST_SOURCE_COLUMNS);
    prose_add(prose, (struct block){.kind = BLOCK_SOURCE,
                                    .label = label,
                                    .text = buffer_text(&text),
                                    .first_line = first,
                                    .marked_line = place->line});
}

const char *excerpt_source_line(struct arena *arena, const struct store *store,
                                const struct unit *unit, const struct place *place) {
    SCOPED_ARENA(scratch);
    struct bytes source;
    struct buffer text = {.arena = scratch};
    if (!read_source(scratch, store, unit, place, &source)) {
        return NULL;
    }
    add_lines(&text, source, place->line, 1, MOST_SOURCE_COLUMNS);
    return text_trim(arena, buffer_text(&text));
}

static int named_line(const char *message) {
    const char *at = strcasestr(message, "line ");
    bool whole_word = at && (at == message || !isalpha((unsigned char)at[-1]));
    long number = whole_word ? strtol(at + strlen("line "), NULL, 10) : 0;
    return number > 0 && number < KEPT_OUTPUT_BYTES ? (int)number : 0;
}

/* Adds to the score of each line that has the word: more, the rarer and the longer it is. */
static void score_word(const string_list *lines, const char *word, size_t *scores) {
    size_t count = 0;
    VEC_EACH (line, lines) {
        count += strcasestr(*line, word) != NULL;
    }
    for (size_t i = 0; count > 0 && count <= MOST_LINES_WITH_A_WORD && i < lines->count; i++) {
        scores[i] += strcasestr(lines->items[i], word) ? 6 * strlen(word) / count : 0;
    }
}

int excerpt_focus(struct bytes text, const char *message) {
    SCOPED_ARENA(arena);
    string_list lines = {0};
    for (struct bytes line; bytes_next_line(&text, &line);) {
        VEC_PUSH(arena, &lines, arena_copy(arena, line.data, line.size));
    }
    int named = named_line(message);
    if (named > 0 && (size_t)named <= lines.count) {
        return named;
    }
    size_t *scores = ARENA_NEW(arena, size_t, lines.count + 1);
    string_list words = text_split(arena, message, " \n\t.,;:!?'\"()");
    for (size_t i = 0; i < words.count && i < MOST_WORDS; i++) {
        if (strlen(words.items[i]) >= LEAST_WORD_LETTERS) {
            score_word(&lines, words.items[i], scores + 1);
        }
    }
    size_t best = 0;
    for (size_t i = 1; i <= lines.count; i++) {
        best = scores[i] > 0 && scores[i] >= scores[best] ? i : best;
    }
    return (int)best;
}

void excerpt_quote(struct prose *prose, const char *label, struct bytes text, int focus, int most) {
    struct buffer quote = {.arena = prose->arena};
    int count = count_lines(text);
    if (count <= most) {
        add_lines(&quote, text, 1, most, MOST_QUOTED_COLUMNS);
    } else if (focus == 0) {
        int end = most / 2;
        add_lines(&quote, text, 1, end, MOST_QUOTED_COLUMNS);
        buffer_add_text(&quote, "…\n");
        add_lines(&quote, text, count - end + 1, end, MOST_QUOTED_COLUMNS);
        label =
            arena_format(prose->arena, "%s (the first and last %d of %d lines)", label, end, count);
    } else {
        int first = focus > most / 2 ? focus - most / 2 : 1;
        first = first > count - most ? count - most + 1 : first;
        add_lines(&quote, text, first, most, MOST_QUOTED_COLUMNS);
        label = most == 1 ? arena_format(prose->arena, "%s (line %d)", label, first)
                          : arena_format(prose->arena, "%s (lines %d to %d)", label, first,
                                         first + most - 1);
    }
    prose_text(prose, BLOCK_QUOTE, label, buffer_text(&quote));
}
