#include "run/match.h"

#include "base/files.h"
#include "course/course_file.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define BYTES(text) ((struct bytes){text, sizeof(text) - 1})

static const struct comparison contains = {.mode = COMPARE_CONTAINS};
static const struct comparison regex = {.mode = COMPARE_REGEX};

struct fixture {
    struct arena *arena;
    const char *folder;
};

/* "same", or else what is said of the difference. */
static const char *match_bytes(const struct fixture *fixture, const struct comparison *comparison,
                               struct bytes expected, struct bytes got) {
    struct arena *arena = fixture->arena;
    struct course_file file = {.path = path_join(arena, fixture->folder, "a.out")};
    struct error error;
    struct match match;
    assert_true(file_write(file.path, expected, &error));
    course_file_examine(&(struct loader){.arena = arena}, (struct file_line){0}, &file);
    if (!match_file(arena, comparison, &file, got, &match, &error)) {
        return error.status == STATUS_GRADER_ERROR ? "grader-error" : "";
    }
    return match.same ? "same"
           : match.detail
               ? match.detail
               : arena_format(arena, "%s|%s", match.difference.expected, match.difference.got);
}

#define ASSERT_MATCH(comparison, expected, got, outcome)                                           \
    assert_string_equal(match_bytes(*state, comparison, bytes_of(expected), bytes_of(got)), outcome)

static void contains_needs_each_line_in_order(void **state) {
    ASSERT_MATCH(&contains, "sum: 3 \r\n\r\ndone\r\n", "Numbers? The sum: 3\nall done!\n", "same");
    ASSERT_MATCH(&contains, "a\nb\n", "a b", "same");
    ASSERT_MATCH(&contains, "a\nb\n", "b\na\n", "It should contain \"b\" after \"a\".");
    ASSERT_MATCH(&contains, "aa\naa\n", "aaa", "It should contain \"aa\" after \"aa\".");
    ASSERT_MATCH(&contains, "a.c\n", "abc", "It should contain \"a.c\".");
    ASSERT_MATCH(&contains, "Yes\n", "yes", "It should contain \"Yes\".");
    ASSERT_MATCH(&contains, "a\n", "", "It should contain \"a\".");
    assert_string_equal(match_bytes(*state, &contains, BYTES("b"), BYTES("a\0b")), "same");
}

static void a_pattern_must_match_the_whole_output(void **state) {
    ASSERT_MATCH(&regex, "\xEF\xBB\xBFtook \\d+ ms\r\n(yes|no)\r\n", "took 12 ms \r\nno\n\n",
                 "same");
    ASSERT_MATCH(&regex, "(\\d+\\n)+", "1\n22\n", "same");
    ASSERT_MATCH(&regex, "a|ab", "ab", "same");
    ASSERT_MATCH(&regex, "caf.", "café", "same");
    ASSERT_MATCH(&regex, "a.b",
                 "a\xFF"
                 "b",
                 "same");
    ASSERT_MATCH(&regex, "", "\n", "same");
    ASSERT_MATCH(&regex, "a|b", "ab",
                 "These do not match:\nline 1 of the pattern: \"a|b\"\nline 1 of yours: \"ab\"");
    ASSERT_MATCH(&regex, "a\n\\d+\nc", "a\n1x\nc",
                 "These do not match:\nline 2 of the pattern: \"\\d+\"\nline 2 of yours: \"1x\"");
    ASSERT_MATCH(&regex, ".*", "a\nb", "The pattern ends before line 2 of yours: \"b\"");
    ASSERT_MATCH(&regex, "a\nb+", "a\n", "It ends before line 2 of the pattern: \"b+\"");
}

static const char *repeat(struct arena *arena, const char *text, size_t times, const char *end) {
    struct buffer all = {.arena = arena};
    for (size_t i = 0; i < times; i++) {
        buffer_add_text(&all, text);
    }
    buffer_add_text(&all, end);
    return buffer_text(&all);
}

static void output_that_defeats_backtracking_is_settled_or_is_our_failure(void **state) {
    struct arena *arena = ((struct fixture *)*state)->arena;
    ASSERT_MATCH(&regex, "(a|aa)*b|a*c", repeat(arena, "a", 500, "c"), "same");
    ASSERT_MATCH(&regex, "(\\d+ ?)+\nend", repeat(arena, "12345 ", 50, ""),
                 "It ends before line 2 of the pattern: \"end\"");
    ASSERT_MATCH(&regex, "(a+)+b", repeat(arena, "a", 5000, ""), "grader-error");
    ASSERT_MATCH(&regex, "(.*\\n)*end", repeat(arena, "some line\n", 100000, "end"), "same");
}

static void every_text_comparison_can_ignore_case(void **state) {
    static const enum compare_mode modes[] = {COMPARE_LINES,   COMPARE_EXACT,    COMPARE_TOKENS,
                                              COMPARE_NUMBERS, COMPARE_CONTAINS, COMPARE_REGEX};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        struct comparison loose = {.mode = modes[i], .ignore_case = true};
        ASSERT_MATCH(&loose, "Été 1 ΟΔΟΣ\n", "éTÉ 1 οδος\n", "same");
    }
    struct comparison lines = {.ignore_case = true};
    ASSERT_MATCH(&lines, "One\nTwo\n", "ONE\nTOO\n", "Two|TOO");
}

static void a_binary_difference_is_an_offset_and_a_few_bytes(void **state) {
    struct comparison loose = {.mode = COMPARE_CONTAINS, .ignore_case = true};
    assert_string_equal(
        match_bytes(*state, &loose, BYTES("\3\1\2a123456789"), BYTES("\3\1\2A1")),
        "The first difference is at offset 3 (0x3). There should be 13 bytes in all, "
        "and there are 5.\nexpected: 61 31 32 33 34 35 36 37 ...\nyours:    41 31 (the end)");
    assert_string_equal(match_bytes(*state, &loose, BYTES("\3\1\2"), BYTES("\3\1\2")), "same");
}

static int set_up(void **state) {
    struct arena *arena = arena_new();
    struct error error;
    struct fixture *fixture = *state = ARENA_NEW(arena, struct fixture, 1);
    *fixture = (struct fixture){arena, folder_make_temporary(arena, &error)};
    return !fixture->folder;
}

static int tear_down(void **state) {
    struct fixture *fixture = *state;
    struct error error;
    bool removed = folder_remove(fixture->folder, &error);
    arena_free(fixture->arena);
    return !removed;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contains_needs_each_line_in_order),
        cmocka_unit_test(a_pattern_must_match_the_whole_output),
        cmocka_unit_test(output_that_defeats_backtracking_is_settled_or_is_our_failure),
        cmocka_unit_test(every_text_comparison_can_ignore_case),
        cmocka_unit_test(a_binary_difference_is_an_offset_and_a_few_bytes),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
