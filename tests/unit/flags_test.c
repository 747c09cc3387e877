#include "build/flags.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static bool has(const char *command, const char *flag) {
    SCOPED_ARENA(arena);
    string_list words = text_split(arena, command, " ");
    return flags_include(&words, flag);
}

static void a_flag_counts_in_any_spelling(void **state) {
    (void)state;
    assert_true(has("--std=c11", "-std=c11"));
    assert_true(has("-fsanitize=undefined,address", "-fsanitize=address"));
    assert_false(has("-fsanitize=undefined", "-fsanitize=address"));
    assert_false(has("-Wall", "-Werror"));
    assert_true(has("-W -Wall", "-Wextra"));
    assert_true(has("-Wpedantic", "-pedantic"));
    assert_true(has("-ggdb", "-g"));
    assert_false(has("-pedantic", "-pedantic-errors"));
}

static void a_flag_that_is_undone_does_not_count(void **state) {
    (void)state;
    assert_false(has("-Wall -w", "-Wall"));
    assert_false(has("-w -Werror", "-Werror"));
    assert_false(has("-Werror -Wno-error", "-Werror"));
    assert_false(has("-std=c11 -std=gnu89", "-std=c11"));
    assert_false(has("-std=c11 -ansi", "-std=c11"));
    assert_false(has("-O2 -O0", "-O2"));
    assert_false(has("-g -g0", "-g"));
    assert_false(has("-fcommon -fno-common", "-fcommon"));
    assert_false(has("-fsanitize=address -fno-sanitize=leak,address", "-fsanitize=address"));
    assert_false(has("-fsanitize=address -fno-sanitize=all", "-fsanitize=address"));
}

static void an_earlier_or_narrower_rival_undoes_nothing(void **state) {
    (void)state;
    assert_true(has("-std=gnu89 -std=c11 --std=c11", "-std=c11"));
    assert_true(has("-Wno-error -Werror -Wno-error=unused", "-Werror"));
    assert_true(has("-Wall -Wno-unused", "-Wall"));
    assert_true(
        has("-fsanitize=address -fno-sanitize=leak -fsanitize=undefined", "-fsanitize=address"));
    assert_true(has("-Wl,-z,now -w", "-Wl,-z,now"));
    assert_true(has("-std=c11 -w", "-std=c11"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_counts_in_any_spelling),
        cmocka_unit_test(a_flag_that_is_undone_does_not_count),
        cmocka_unit_test(an_earlier_or_narrower_rival_undoes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
