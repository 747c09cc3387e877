/* Finding the tests of an instructor's Bats file. */
#include "kinds/bats/listing.h"

#include "../support/texts.h"

static void random_titles_are_found_whole_and_on_their_lines(void **state) {
    (void)state;
    static const char *const pieces[] = {"a", "Z", " ", "{", "}", "#", "é", "@test ", "'", "*"};
    static const char *const others[] = {"\n", "}\n", "# @test \"no\" {\n", "  echo @test\n",
                                         "@tests\n"};
    unsigned seed = 1;
    for (int round = 0; round < 1000; round++) {
        SCOPED_ARENA(arena);
        size_t before = random_below(&seed, 6);
        const char *title = arena_format(arena, "t%s", RANDOM_TEXT(arena, &seed, pieces, 6));
        const char *text = arena_format(arena, "%s\t@test \"%s\" {\n",
                                        RANDOM_TEXT(arena, &seed, others, before), title);
        struct loader loader = {.arena = arena};
        bats_test_list tests = {0};
        bats_tests_scan(&loader, &(struct course_file){.path = "a.bats"}, bytes_of(text), &tests);
        assert_int_equal(loader.mistakes.count, 0);
        assert_int_equal(tests.count, 1);
        VEC_EACH (test, &tests) {
            assert_string_equal(test->title, title);
            assert_int_equal(test->place.line, before + 1);
            assert_has_no(test->name, " ");
        }
    }
}

static void each_test_line_gives_a_test_or_a_mistake(void **state) {
    (void)state;
    static const char *const pieces[] = {"\"a\"", "'b'", " {", "\"", "$", "\\", " "};
    unsigned seed = 2;
    size_t found = 0;
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA(arena);
        const char *text = arena_format(arena, "@test %s}", RANDOM_TEXT(arena, &seed, pieces, 4));
        struct loader loader = {.arena = arena};
        bats_test_list tests = {0};
        bats_tests_scan(&loader, &(struct course_file){.path = "a.bats"}, bytes_of(text), &tests);
        assert_int_equal(tests.count + loader.mistakes.count, 1);
        found += tests.count;
    }
    assert_in_range(found, 20, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_titles_are_found_whole_and_on_their_lines),
        cmocka_unit_test(each_test_line_gives_a_test_or_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
