#include "run/compare.h"

#include "base/encoding.h"
#include "base/letter_case.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

/* How much of a long line is shown before and after the first difference. */
enum {
    BYTES_BEFORE = 60,
    BYTES_AFTER = 100
};

/* The offsets at which the two texts part. An offset at a text's end means that it had ended. */
struct parting {
    size_t expected, got;
};

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static size_t common_prefix(struct bytes a, struct bytes b) {
    size_t size = 0;
    while (size < a.size && size < b.size && a.data[size] == b.data[size]) {
        size++;
    }
    return size;
}

/* Takes the next run of other characters than white space off `rest`. At the end it is empty. */
static struct bytes next_token(struct bytes *rest) {
    size_t start = 0;
    while (start < rest->size && is_space(rest->data[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->size && !is_space(rest->data[end])) {
        end++;
    }
    struct bytes token = {rest->data + start, end - start};
    *rest = (struct bytes){rest->data + end, rest->size - end};
    return token;
}

/* Decimal only: "nan", "inf" and hexadecimal are words. */
static bool read_number(struct bytes token, double *value) {
    char text[400] = {0};
    char *end = NULL;
    if (token.size == 0 || token.size >= sizeof text) {
        return false;
    }
    memcpy(text, token.data, token.size);
    *value = strtod(text, &end);
    return strspn(text, DIGITS "+-.eE") == token.size && !*end && isfinite(*value);
}

static bool numbers_match(const struct comparison *comparison, struct bytes expected,
                          struct bytes got) {
    double wanted = 0;
    double given = 0;
    if (!read_number(expected, &wanted) || !read_number(got, &given)) {
        return false;
    }
    /* The last term forgives the rounding in reading the two, so that the bound itself passes. */
    double allowed = fmax(comparison->tolerance, comparison->relative_tolerance * fabs(wanted));
    return fabs(wanted - given) <= allowed + (allowed > 0 ? 4e-16 * (fabs(wanted) + allowed) : 0);
}

static bool is_among(struct bytes text, size_t at, const char *characters) {
    return at < text.size && text.data[at] && strchr(characters, text.data[at]);
}

static size_t after_digits(struct bytes text, size_t at) {
    while (is_among(text, at, DIGITS)) {
        at++;
    }
    return at;
}

/* Whether what is at `at` carries on a name or a number: the 1 of "x1", the 3 of "1.2.3". */
static bool runs_on(struct bytes word, size_t at) {
    return at > 0 && (isalnum((unsigned char)word.data[at - 1]) || word.data[at - 1] == '_' ||
                      (word.data[at - 1] == '.' && is_among(word, at - 2, DIGITS)));
}

/* The number that starts at `at` within a word, or nothing. A full stop after it is not part of it,
 * and digits that are padded with zeros, as in "10:05" and "1,000", are text. */
static struct bytes number_at(struct bytes word, size_t at) {
    size_t first = at + is_among(word, at, "+-");
    size_t end = after_digits(word, first);
    bool padded = end > first + 1 && word.data[first] == '0';
    if (is_among(word, end, ".") && is_among(word, end + 1, DIGITS)) {
        end = after_digits(word, end + 1);
    }
    size_t exponent = end + 1 + is_among(word, end + 1, "+-");
    if (end > first && is_among(word, end, "eE") && is_among(word, exponent, DIGITS)) {
        end = after_digits(word, exponent);
    }
    return (struct bytes){word.data + at, end > first && !padded ? end - at : 0};
}

/* Words such as "mean=2.5,": the text must be the same, and each number near enough. */
static bool pieces_match(const struct comparison *comparison, struct bytes expected,
                         struct bytes got) {
    size_t i = 0;
    size_t j = 0;
    while (i < expected.size && j < got.size) {
        struct bytes wanted = runs_on(expected, i) ? bytes_of("") : number_at(expected, i);
        struct bytes given = wanted.size > 0 ? number_at(got, j) : wanted;
        if (wanted.size == 0) {
            wanted = (struct bytes){expected.data + i, 1};
            given = (struct bytes){got.data + j, 1};
            if (!bytes_equal(wanted, given)) {
                return false;
            }
        } else if (!bytes_equal(wanted, given) && !numbers_match(comparison, wanted, given)) {
            return false;
        }
        i += wanted.size;
        j += given.size;
    }
    return i == expected.size && j == got.size;
}

static bool tokens_match(const struct comparison *comparison, struct bytes expected,
                         struct bytes got) {
    return bytes_equal(expected, got) ||
           (comparison->mode == COMPARE_NUMBERS &&
            (numbers_match(comparison, expected, got) || pieces_match(comparison, expected, got)));
}

static bool match_tokens(const struct comparison *comparison, struct bytes expected,
                         struct bytes got, struct parting *parting) {
    const char *expected_start = expected.data;
    const char *got_start = got.data;
    for (;;) {
        struct bytes wanted = next_token(&expected);
        struct bytes given = next_token(&got);
        *parting = (struct parting){(size_t)(wanted.data - expected_start),
                                    (size_t)(given.data - got_start)};
        if (!tokens_match(comparison, wanted, given) || wanted.size == 0) {
            return wanted.size == 0 && given.size == 0;
        }
    }
}

static bool match_bytes(struct bytes expected, struct bytes got, struct parting *parting) {
    parting->expected = parting->got = common_prefix(expected, got);
    return bytes_equal(expected, got);
}

static bool match_lines(const struct comparison *comparison, struct bytes expected,
                        struct bytes got, struct parting *parting) {
    struct bytes rests[] = {expected, got};
    while (rests[0].size > 0 || rests[1].size > 0) {
        struct bytes wanted = rests[0];
        struct bytes given = rests[1];
        bool both = bytes_next_line(&rests[0], &wanted);
        both = bytes_next_line(&rests[1], &given) && both;
        wanted = bytes_trim_end(wanted, " \t\r");
        given = bytes_trim_end(given, " \t\r");
        bool same = comparison->mode == COMPARE_NUMBERS
                        ? match_tokens(comparison, wanted, given, parting)
                        : match_bytes(wanted, given, parting);
        if (!same || !both) {
            parting->expected += (size_t)(wanted.data - expected.data);
            parting->got += (size_t)(given.data - got.data);
            return false;
        }
    }
    return true;
}

static bool same_but_for_white_space(struct bytes a, struct bytes b) {
    for (size_t i = 0, j = 0;; i++, j++) {
        while (i < a.size && is_space(a.data[i])) {
            i++;
        }
        while (j < b.size && is_space(b.data[j])) {
            j++;
        }
        if (i == a.size || j == b.size || a.data[i] != b.data[j]) {
            return i == a.size && j == b.size;
        }
    }
}

static int count_lines(struct bytes text) {
    int lines = 0;
    for (struct bytes line; bytes_next_line(&text, &line);) {
        lines++;
    }
    return lines;
}

/* The line around `at`, and the column of `at` in it; NULL if the text has no such line. */
static const char *excerpt(struct arena *arena, struct bytes text, size_t at, bool ended,
                           int *column) {
    for (int steps = 0; steps < 3 && at > 0 && utf8_continues(text, at); steps++) {
        at--;
    }
    size_t start = at;
    size_t end = at;
    while (start > 0 && text.data[start - 1] != '\n' && at - start < BYTES_BEFORE) {
        start--;
    }
    while (end < text.size && text.data[end] != '\n' && end - at < BYTES_AFTER) {
        end++;
    }
    const char *opening = start > 0 && text.data[start - 1] != '\n' ? "..." : "";
    const char *closing = end < text.size && text.data[end] != '\n' ? "..." : "";
    const char *before =
        arena_format(arena, "%s%s", opening,
                     encoding_printable(arena, (struct bytes){text.data + start, at - start}));
    *column = 1;
    for (const char *c = before; !ended && *c; c++) {
        *column += ((unsigned char)*c & 0xC0) != 0x80;
    }
    return ended ? NULL
                 : arena_format(arena, "%s%s%s", before,
                                encoding_printable(arena, (struct bytes){text.data + at, end - at}),
                                closing);
}

/* The number of the line that holds offset `at`. */
static int line_at(struct bytes text, size_t at) {
    bool at_start = at == 0 || text.data[at - 1] == '\n';
    return count_lines((struct bytes){text.data, at}) + at_start;
}

static struct difference describe(struct arena *arena, enum compare_mode mode,
                                  struct bytes expected, struct bytes got, struct parting parting) {
    int expected_line = line_at(expected, parting.expected);
    int got_line = line_at(got, parting.got);
    /* Lines are compared in step, so a text that has run out of lines is a line behind. */
    int line = mode == COMPARE_TOKENS || got_line > expected_line ? got_line : expected_line;
    bool expected_ended =
        mode == COMPARE_TOKENS ? parting.expected == expected.size : line > count_lines(expected);
    bool got_ended = mode == COMPARE_TOKENS ? parting.got == got.size : line > count_lines(got);
    struct difference difference = {.line = line, .offset = parting.got};
    difference.expected =
        excerpt(arena, expected, parting.expected, expected_ended, &difference.column);
    difference.got = excerpt(arena, got, parting.got, got_ended, &difference.column);
    return difference;
}

const struct comparison *compare_for_file(const struct comparison *comparison,
                                          const struct course_file *expected) {
    static const struct comparison exact = {.mode = COMPARE_EXACT};
    return expected->binary ? &exact : comparison;
}

bool compare_texts(struct arena *arena, const struct comparison *comparison, struct bytes expected,
                   struct bytes got, struct difference *difference) {
    SCOPED_ARENA(scratch);
    enum compare_mode mode = comparison->mode;
    if (mode != COMPARE_EXACT) {
        expected = bytes_trim_end(expected, " \t\r\n");
        got = bytes_trim_end(got, " \t\r\n");
    }
    struct parting parting = {0};
    struct bytes wanted = comparison->ignore_case ? letter_case_fold(scratch, expected) : expected;
    struct bytes given = comparison->ignore_case ? letter_case_fold(scratch, got) : got;
    bool same = mode == COMPARE_EXACT    ? match_bytes(wanted, given, &parting)
                : mode == COMPARE_TOKENS ? match_tokens(comparison, wanted, given, &parting)
                                         : match_lines(comparison, wanted, given, &parting);
    if (!same) {
        *difference = describe(arena, mode, expected, got, parting);
        difference->only_white_space = same_but_for_white_space(wanted, given);
    }
    return same;
}
