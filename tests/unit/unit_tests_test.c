/* Finding a framework's tests, rewriting their files, and reading what became of one. */
#include "kinds/tests/events.h"
#include "kinds/tests/rewrite.h"

#include "../support/texts.h"

#include <string.h>

static struct test_suite suite_of(struct arena *arena, const char *framework, string_list texts) {
    struct test_suite suite = {.framework = framework_named(framework)};
    string_list flags = STRINGS(arena, "gcc", "-DALL", "-D", "LEVEL=0");
    VEC_EACH (text, &texts) {
        const char *name = arena_format(arena, "t%zu.cpp", suite.files.count);
        VEC_PUSH(arena, &suite.files, test_file_read(arena, name, bytes_of(*text), &flags));
    }
    tests_discover(arena, &suite);
    return suite;
}

/* Each as FILE:NAME, with a '!' if it is switched off. */
static const char *found(struct arena *arena, const char *framework, string_list texts) {
    struct test_suite suite = suite_of(arena, framework, texts);
    string_list names = {0};
    VEC_EACH (test, &suite.tests) {
        VEC_PUSH(arena, &names,
                 arena_format(arena, "%zu:%s%s", test->file, test->name, test->off ? "!" : ""));
    }
    return strings_join(arena, &names, " ");
}

static void each_framework_names_its_tests(void **state) {
    (void)state;
    static const struct {
        const char *framework, *text, *names;
    } rows[] = {
        {"gtest",
         "namespace { TEST(A, b) {} } // TEST(A, no) {}\nTEST_F(F, DISABLED_c) {}\n"
         "TYPED_TEST(T, d) { GTEST_SKIP(); } const char *s = \"TEST(A, no) {}\";",
         "0:A.b 0:F.DISABLED_c! 0:T.d!"},
        {"criterion",
         "Test(s, a, .init = f) {} Test(s, b, .disabled = true) {} Test(s, c, .disabled = false) {}"
         "Theory((int x, int y), s, d) {} ParameterizedTestParameters(s, e) {}",
         "0:s.a 0:s.b! 0:s.c 0:s.d"},
        {"catch2",
         "TEST_CASE(\"a < \" \"b\") {} TEST_CASE(\"a > b\", \"[x][.]\") {} SCENARIO(\"Go\") {}"
         "TEMPLATE_TEST_CASE(\"t\", \"\", int) {}",
         "0:a-b 0:a-b-2! 0:scenario-go 0:t"},
        {"unity", "void test_a(void) {} void test_same(int a) {} int test_b() {} void setUp() {}",
         "0:test_a"},
        {"unity", "void a(void) {} void test_b(void) {} int main() { RUN_TEST(a); RUN_TEST(a); }",
         "0:a"},
        {"check", "START_TEST(a) {} END_TEST START_TEST(b) {} END_TEST", "0:a 0:b"},
        {"cmocka", "void test_a(void **s) { skip(); } int test_setup(void **s) {}", "0:test_a!"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA(arena);
        assert_string_equal(found(arena, rows[i].framework, STRINGS(arena, rows[i].text)),
                            rows[i].names);
    }
}

static void a_test_belongs_to_the_file_with_its_body(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    string_list texts = STRINGS(arena, "int main() { RUN_TEST(a); }", "void a(void) {}",
                                "void a(void) {} int main() { RUN_TEST(a); }");
    assert_string_equal(found(arena, "unity", texts), "1:a 2:a-2");
}

static void conditions_follow_the_flags_and_the_file(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    const char *text = "#if 0\nTEST(A,no){}\n#if 1\nTEST(A,no){}\n#endif\n#elif defined(ALL)\n"
                       "TEST(A,a){}\n#else\nTEST(A,no){}\n#endif\n#if LEVEL\nTEST(A,no){}\n#endif\n"
                       "#define X\n#ifndef X\nTEST(A,no){}\n#endif\n#undef X\n#if !defined X\n"
                       "TEST(A,b){}\n#endif\n#if N > 2\nTEST(A,c){}\n#endif\n#endif\n#if\n";
    assert_string_equal(found(arena, "gtest", STRINGS(arena, text)), "0:A.a 0:A.b 0:A.c");
}

static void only_blamed_functions_are_replaced_and_lines_stay(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct test_suite suite = suite_of(
        arena, "gtest",
        STRINGS(arena, "TEST(A, a) {\n#if 1\nold();\n#endif\n}\nTEST(A, b) { kept(); }\nint x;\n"));
    struct rewrite rewrite = {.file = suite.files.items};
    const char *first = NULL;
    struct bytes log = bytes_of("t0.cpp:3:1:   required from here\nx.h:6:1: error: \"?\n"
                                "t0.cpp:6:1: note: candidate\n  6 | t0.cpp:6:1: error: quoted\n");
    assert_true(rewrite_blamed(arena, &rewrite, log, &first));
    assert_string_equal(strstr(rewrite_text(arena, &rewrite).data, "#line 1\n"),
                        "#line 1\nTEST(A, a) { cgrade_unbuilt(\"x.h:6:1: error: \\042\\077\"); }\n"
                        "#if 1\n\n#endif\n\nTEST(A, b) { kept(); }\nint x;\n");
    assert_false(rewrite_blamed(arena, &rewrite, log, &first));
    assert_false(rewrite_blamed(arena, &rewrite, bytes_of("t0.cpp:7:1: error: x"), &first));
}

static void any_text_can_be_read_and_rewritten(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "TEST", "RUN_TEST", "TEST_IGNORE", "(",     ")",           "{",      "}", ",",     "\"",
        "\\",   "\n",       "#if ",        "#else", "#include \"", "test_a", " ", "void ", ";"};
    unsigned seed = 1;
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA(arena);
        const char *text = RANDOM_TEXT(arena, &seed, pieces, 30);
        struct test_suite suite =
            suite_of(arena, round % 2 ? "unity" : "gtest", STRINGS(arena, text));
        struct rewrite rewrite = {.file = suite.files.items};
        const char *first = NULL;
        rewrite_tests(arena, &rewrite, &suite, 0);
        rewrite_blamed(arena, &rewrite, bytes_of("t0.cpp:1:1: error: x"), &first);
        struct bytes written = rewrite_text(arena, &rewrite);
        assert_true(rewrite.edits.count > 0 || text_starts_with(written.data, text));
    }
}

static void a_pass_needs_one_for_each_start_and_nothing_against_it(void **state) {
    (void)state;
    static const struct {
        const char *events;
        enum test_fate fate;
    } rows[] = {{"spe", TEST_PASSED},  {"spsp", TEST_PASSED},   {"", TEST_CUT_SHORT},
                {"s", TEST_CUT_SHORT}, {"sps", TEST_CUT_SHORT}, {"p", TEST_CUT_SHORT},
                {"sfpe", TEST_FAILED}, {"sie", TEST_SKIPPED},   {"e", TEST_NOT_RUN},
                {"spu", TEST_MISSING}, {"c", TEST_UNBUILT}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA(arena);
        struct buffer log = {.arena = arena};
        for (const char *event = rows[i].events; *event; event++) {
            buffer_add(&log, (char[]){*event, '\0'}, 2);
        }
        buffer_add_char(&log, 'p'); /* cut short, and so not an event */
        assert_int_equal(test_events_read(arena, buffer_bytes(&log)).fate, rows[i].fate);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_framework_names_its_tests),
        cmocka_unit_test(a_test_belongs_to_the_file_with_its_body),
        cmocka_unit_test(conditions_follow_the_flags_and_the_file),
        cmocka_unit_test(only_blamed_functions_are_replaced_and_lines_stay),
        cmocka_unit_test(any_text_can_be_read_and_rewritten),
        cmocka_unit_test(a_pass_needs_one_for_each_start_and_nothing_against_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
