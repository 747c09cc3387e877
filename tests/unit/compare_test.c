#include "run/compare.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static const struct comparison lines = {.mode = COMPARE_LINES};
static const struct comparison exact = {.mode = COMPARE_EXACT};
static const struct comparison tokens = {.mode = COMPARE_TOKENS};
static const struct comparison within_one = {.mode = COMPARE_NUMBERS, .tolerance = 1};

static bool same(const struct comparison *comparison, const char *expected, const char *got) {
    SCOPED_ARENA(arena);
    struct difference difference;
    return compare_texts(arena, comparison, bytes_of(expected), bytes_of(got), &difference);
}

/* As "line:column expected|got", with "$" for a text that had ended and " ws" for white space
 * alone. */
static void assert_difference(const struct comparison *comparison, const char *expected,
                              const char *got, const char *wanted) {
    SCOPED_ARENA(arena);
    struct difference found = {0};
    assert_false(compare_texts(arena, comparison, bytes_of(expected), bytes_of(got), &found));
    assert_string_equal(arena_format(arena, "%d:%d %s|%s%s", found.line, found.column,
                                     found.expected ? found.expected : "$",
                                     found.got ? found.got : "$",
                                     found.only_white_space ? " ws" : ""),
                        wanted);
}

static void lines_ignore_line_ends_trailing_blanks_and_final_empty_lines(void **state) {
    (void)state;
    assert_true(same(&lines, "a\tb\nc\n", "a\tb\t\r\nc"));
    assert_true(same(&lines, "a \r\n\r\n", "a\n"));
    assert_true(same(&lines, "", " \n\t\n"));
}

static void lines_ignore_nothing_else(void **state) {
    (void)state;
    assert_difference(&lines, "a\tb\n", "a b\n", "1:2 a\tb|a b ws");
    assert_difference(&lines, "a\n", " a\n", "1:1 a| a ws");
    assert_difference(&lines, "a\nb\n", "a\n\nb\n", "2:1 b| ws");
    assert_difference(&lines, "a\n", "\na\n", "1:1 a| ws");
    assert_difference(&lines, "valid\n", "Valid\n", "1:1 valid|Valid");
}

static void a_text_that_ends_early_is_said_to_have_ended(void **state) {
    (void)state;
    assert_difference(&lines, "a\nb\n", "a\n", "2:1 b|$");
    assert_difference(&lines, "a\n", "a\nb\n", "2:1 $|b");
    assert_difference(&lines, "a\n", "", "1:1 a|$");
    assert_difference(&lines, "abc\n", "ab", "1:3 abc|ab");
}

static void exact_sees_every_byte(void **state) {
    (void)state;
    assert_true(same(&exact, "a\n", "a\n"));
    assert_difference(&exact, "a\n", "a", "1:2 a|a ws");
    assert_difference(&exact, "a\n", "a\r\n", "1:2 a|a\\x0D ws");
    assert_difference(&exact, "a\n", "a\n\n", "2:1 $| ws");
}

static void tokens_ignore_all_spacing_but_not_its_absence(void **state) {
    (void)state;
    assert_true(same(&tokens, "1 2\n3\n", "\n1\n2\t 3"));
    assert_difference(&tokens, "1 2", "12", "1:1 1 2|12 ws");
    assert_difference(&tokens, "1 2", "1\n\n3", "3:1 1 2|3");
}

static void numbers_pass_up_to_the_bound_itself(void **state) {
    (void)state;
    const struct comparison tenth = {.mode = COMPARE_NUMBERS, .tolerance = 0.1};
    const struct comparison percent = {.mode = COMPARE_NUMBERS, .relative_tolerance = 0.01};
    assert_true(same(&within_one, "737861\n-0\n", "737862\n0\n"));
    assert_true(same(&tenth, "1.0", "1.1"));
    assert_true(same(&percent, "total 200", "total 2.02e2"));
    assert_false(same(&within_one, "737861", "737863"));
    assert_false(same(&tenth, "1.0", "1.1001"));
    assert_false(same(&percent, "total 200", "sum 200"));
}

static void what_is_not_a_decimal_number_never_passes_for_one(void **state) {
    (void)state;
    static const char *const words[] = {"nan", "-nan", "inf", "0x1", "1e999", "1x", "", "1 1", "."};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_false(same(&within_one, "1", words[i]));
    }
    assert_false(same(&within_one, "1\n2\n", "1 2\n"));
}

static void a_nul_is_a_character_and_escapes_are_shown(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct difference found = {0};
    assert_false(compare_texts(arena, &lines, bytes_of("a\n"), (struct bytes){"a\0\n", 3}, &found));
    assert_string_equal(found.got, "a\\x00");
    assert_difference(&lines, "é1", "é\033[1m\xff", "1:2 é1|é\\x1B[1m\\xFF");
}

static void a_long_line_is_cut_around_the_difference(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct difference found = {0};
    const char *expected = arena_format(arena, "%01000dX%01000d", 0, 0);
    assert_false(compare_texts(arena, &lines, bytes_of(expected),
                               bytes_of(text_replace(arena, expected, "X", "Y")), &found));
    assert_true(strlen(found.got) < 200);
    assert_int_equal(found.got[found.column - 1], 'Y');
    assert_int_equal(found.expected[found.column - 1], 'X');
}

static const char *random_text(struct arena *arena, unsigned *seed) {
    struct buffer text = {.arena = arena};
    for (int size = rand_r(seed) % 7; size > 0; size--) {
        buffer_add_char(&text, "1a \t\n\n"[rand_r(seed) % 6]);
    }
    return buffer_text(&text);
}

/* The default comparison, stated another way. */
static const char *normal_form(struct arena *arena, const char *text) {
    text = arena_format(arena, "%s\n", text);
    for (int pass = 0; pass < 8; pass++) {
        text = text_replace(arena, text_replace(arena, text, " \n", "\n"), "\t\n", "\n");
    }
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == '\n') {
        size--;
    }
    return arena_copy(arena, text, size);
}

static void random_texts_match_exactly_when_their_normal_forms_do(void **state) {
    (void)state;
    unsigned seed = 1;
    int matches = 0;
    for (int round = 0; round < 5000; round++) {
        SCOPED_ARENA(arena);
        const char *a = random_text(arena, &seed);
        const char *b = random_text(arena, &seed);
        bool match = same(&lines, a, b);
        assert_int_equal(match, text_equal(normal_form(arena, a), normal_form(arena, b)));
        assert_true(!match || (same(&tokens, a, b) && same(&within_one, a, b)));
        matches += match;
    }
    assert_in_range(matches, 100, 4900);
}

static void numbers_beside_text_have_the_tolerance_too(void **state) {
    (void)state;
    const struct comparison near = {.mode = COMPARE_NUMBERS, .tolerance = 0.001};
    assert_true(same(&near, "mean=2.500, total: 7.500.", "mean=2.5001, total: 7.5001."));
    assert_true(same(&near, "(0.0,-1e3) $.50 12.5% 3kg", "(-0.0,-1000) $0.5 12.5004% 3.0kg"));
    assert_true(same(&near, "1.5-2.5", "1.5004-2.4996"));
    assert_difference(&near, "a mean=2.500,", "a mean=2.502,", "1:3 a mean=2.500,|a mean=2.502,");
    assert_false(same(&near, "mean=2.500,", "mean=2.500"));
    assert_false(same(&near, "mean=2.500,", "Mean=2.500,"));
    assert_false(same(&near, "mean=2.500,", "mean=-2.500,"));
    assert_false(same(&near, "mean=0,", "mean=,"));
    assert_false(same(&tokens, "mean=2.5,", "mean=2.50,"));
}

static void digits_in_names_times_and_versions_are_text(void **state) {
    (void)state;
    assert_false(same(&within_one, "x1", "x2"));
    assert_false(same(&within_one, "10:05", "10:5"));
    assert_false(same(&within_one, "1,000", "1,0"));
    assert_false(same(&within_one, "1.2.3", "1.2.4"));
}

static void a_binary_file_is_compared_byte_for_byte(void **state) {
    (void)state;
    const struct comparison *binary =
        compare_for_file(&lines, &(struct course_file){.binary = true});
    assert_true(same(binary, "\3a\1\n", "\3a\1\n"));
    assert_false(same(binary, "\3a\1\n", "\3a\1\r\n \n"));
    assert_true(same(compare_for_file(&lines, &(struct course_file){0}), "a\n", "a\r\n \n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_ignore_line_ends_trailing_blanks_and_final_empty_lines),
        cmocka_unit_test(lines_ignore_nothing_else),
        cmocka_unit_test(a_text_that_ends_early_is_said_to_have_ended),
        cmocka_unit_test(exact_sees_every_byte),
        cmocka_unit_test(tokens_ignore_all_spacing_but_not_its_absence),
        cmocka_unit_test(numbers_pass_up_to_the_bound_itself),
        cmocka_unit_test(what_is_not_a_decimal_number_never_passes_for_one),
        cmocka_unit_test(a_nul_is_a_character_and_escapes_are_shown),
        cmocka_unit_test(a_long_line_is_cut_around_the_difference),
        cmocka_unit_test(random_texts_match_exactly_when_their_normal_forms_do),
        cmocka_unit_test(numbers_beside_text_have_the_tolerance_too),
        cmocka_unit_test(digits_in_names_times_and_versions_are_text),
        cmocka_unit_test(a_binary_file_is_compared_byte_for_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
