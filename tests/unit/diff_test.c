#include "report/render/diff.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

/* Each row as "expected|got" line numbers, with '=' where the two are the same. */
static void assert_rows(enum compare_mode mode, const char *expected, const char *got,
                        const char *rows) {
    SCOPED_ARENA(arena);
    struct buffer text = {.arena = arena};
    struct diff diff =
        diff_lines(arena, &(struct comparison){.mode = mode}, bytes_of(expected), bytes_of(got));
    VEC_EACH (row, &diff.rows) {
        buffer_format(&text, "%d%c%d ", row->expected.number, row->same ? '=' : '|',
                      row->got.number);
    }
    assert_string_equal(buffer_text(&text), rows);
}

static void lines_are_lined_up_again_after_a_difference(void **state) {
    (void)state;
    assert_rows(COMPARE_LINES, "a\nb\nc\n", "a\nx\nc\n", "1=1 2|2 3=3 ");
    assert_rows(COMPARE_LINES, "a\nb\nc\n", "a\nc\n", "1=1 2|0 3=2 ");
    assert_rows(COMPARE_LINES, "a\nb\n", "Enter:\na\nb\n", "0|1 1=2 2=3 ");
    assert_rows(COMPARE_LINES, "a\n", "", "1|0 ");
}

static void only_three_lines_lead_up_to_it(void **state) {
    (void)state;
    assert_rows(COMPARE_LINES, "1\n2\n3\n4\n5\na\n", "1\n2\n3\n4\n5\nb\n", "3=3 4=4 5=5 6|6 ");
}

static void trailing_white_space_counts_only_when_exact(void **state) {
    (void)state;
    assert_rows(COMPARE_LINES, "a\nb\n", "a\t\r\nb\n\n", "");
    assert_rows(COMPARE_EXACT, "a\nb\n", "a \nb", "1|1 2|2 ");
}

static void what_the_comparison_forgives_is_no_difference(void **state) {
    (void)state;
    assert_rows(COMPARE_NUMBERS, "1\n2\n3\n", "1.0\n5\n3.00\n", "1=1 2|2 3=3 ");
    assert_rows(COMPARE_TOKENS, "a b\nc\n", " a  b\nd\n", "1=1 2|2 ");
}

static struct bytes random_lines(struct arena *arena, unsigned *seed) {
    struct buffer text = {.arena = arena};
    for (int count = rand_r(seed) % 120; count > 0; count--) {
        buffer_format(&text, "%d\n", rand_r(seed) % 4);
    }
    return buffer_bytes(&text);
}

static void follow(int *last, int number) {
    if (number > 0) {
        assert_true(*last == 0 || number == *last + 1);
        *last = number;
    }
}

static void rows_keep_both_sides_in_order_and_never_lie(void **state) {
    (void)state;
    unsigned seed = 1;
    for (int trial = 0; trial < 200; trial++) {
        SCOPED_ARENA(arena);
        struct bytes expected = random_lines(arena, &seed);
        struct bytes got = random_lines(arena, &seed);
        struct diff diff =
            diff_lines(arena, &(struct comparison){.mode = COMPARE_EXACT}, expected, got);
        int last_expected = 0;
        int last_got = 0;
        VEC_EACH (row, &diff.rows) {
            follow(&last_expected, row->expected.number);
            follow(&last_got, row->got.number);
            assert_int_equal(row->same, bytes_equal(row->expected.text, row->got.text));
        }
        bool whole = last_expected * 2 == (int)expected.size && last_got * 2 == (int)got.size;
        assert_true(bytes_equal(expected, got) || diff.more != whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_lined_up_again_after_a_difference),
        cmocka_unit_test(only_three_lines_lead_up_to_it),
        cmocka_unit_test(trailing_white_space_counts_only_when_exact),
        cmocka_unit_test(what_the_comparison_forgives_is_no_difference),
        cmocka_unit_test(rows_keep_both_sides_in_order_and_never_lie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
