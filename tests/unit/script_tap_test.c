/* Reading what Bats says of an instructor's test. */
#include "kinds/bats/tap.h"

#include "../support/texts.h"
#include "base/encoding.h"

static struct script_outcome outcome_of(struct arena *arena, const char *tap,
                                        const char *complaints) {
    struct script_outcome outcome = {0};
    struct error error;
    assert_true(script_tap_read(arena, tap, complaints, &outcome, &error));
    return outcome;
}

static void a_failure_is_told_in_the_words_of_bats(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct script_outcome outcome =
        outcome_of(arena, "1..1\nnot ok 1 t\n#   `false' failed\n# ok 1 t\n", "");
    assert_false(outcome.passed);
    assert_false(outcome.missed_command);
    assert_string_equal(outcome.account, "`false' failed\nok 1 t");
}

static void only_bats_can_say_that_a_command_was_missed(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    const char *missed = "1..1\nnot ok 1 t\n#   `x' failed with status 127\n";
    const char *printed = "1..1\nnot ok 1 t\n#   `y' failed\n#   `x' failed with status 127\n";
    assert_true(outcome_of(arena, missed, "").missed_command);
    assert_false(outcome_of(arena, printed, "").missed_command);
    assert_true(outcome_of(arena, "1..1\nok 1 t\n", "warnings:\nBW01: `run`").missed_command);
}

static void anything_but_one_result_is_a_grader_error(void **state) {
    (void)state;
    static const char *const taps[] = {"",
                                       "1..0\n",
                                       "1..1\n",
                                       "ok 1 t\n",
                                       "1..1\nok 1 t\nok 2 u\n",
                                       "1..1\nok 1 t # skip\n",
                                       "1..1\nnot ok 1 setup_file failed\n"};
    SCOPED_ARENA(arena);
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        struct error error;
        assert_false(script_tap_read(arena, taps[i], "", &(struct script_outcome){0}, &error));
        assert_int_equal(error.status, STATUS_GRADER_ERROR);
    }
}

static void nothing_that_a_program_prints_changes_the_result(void **state) {
    (void)state;
    static const char *const pieces[] = {"\n",   "ok 1 t", "not ", "1..1", " # skip",
                                         "\x1b", "\xff",   "é",    "\r"};
    unsigned seed = 1;
    for (int round = 0; round < 500; round++) {
        SCOPED_ARENA(arena);
        bool passed = round % 2 == 0;
        const char *printed = RANDOM_TEXT(arena, &seed, pieces, random_below(&seed, 900));
        const char *tap = arena_format(arena, "1..1\n%sok 1 t\n# %s\n", passed ? "" : "not ",
                                       text_replace(arena, printed, "\n", "\n# "));
        struct script_outcome outcome = outcome_of(arena, tap, "");
        assert_int_equal(outcome.passed, passed);
        if (!passed) {
            assert_true(utf8_valid(bytes_of(outcome.account)));
            assert_has_no(outcome.account, "\x1b");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_is_told_in_the_words_of_bats),
        cmocka_unit_test(only_bats_can_say_that_a_command_was_missed),
        cmocka_unit_test(anything_but_one_result_is_a_grader_error),
        cmocka_unit_test(nothing_that_a_program_prints_changes_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
