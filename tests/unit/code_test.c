#include "../support/rule_trial.h"
#include "../support/texts.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static struct code read_c(struct arena *arena, const char *source) {
    struct rule_trial trial = {.files = {{"a.c", source}}, .unbuilt = true};
    return rule_trial_gather(arena, &trial).code;
}

/* The tokens of a.c, with '?' after each doubtful one. */
static void expect(const char *source, const char *expected) {
    SCOPED_ARENA(arena);
    struct code code = read_c(arena, source);
    string_list texts = {0};
    VEC_EACH (token, &code.tokens) {
        if (text_equal(token->place.file, "a.c")) {
            VEC_PUSH(arena, &texts,
                     arena_format(arena, "%s%s", token->text, token->doubtful ? "?" : ""));
        }
    }
    assert_true(code.complete);
    assert_string_equal(strings_join(arena, &texts, " "), expected);
}

static void macros_expand(void **state) {
    (void)state;
    expect("#define A B\n#define B 1\nA\n#undef B\nA", "1 B");
    expect("#define F(x) [x]\nF(F(1)) F F((a,b))", "[ [ 1 ] ] F [ ( a , b ) ]");
    expect("#define F (x)\nF", "( x )");
    expect("#define G F\n#define F(x) x\nG(2)", "2");
}

static void a_macro_does_not_expand_itself(void **state) {
    (void)state;
    expect("#define A A B\n#define B A\nA", "A A");
}

static void arguments_are_pasted_quoted_and_gathered(void **state) {
    (void)state;
    expect("#define P(a, b) a##b\nP(x, y) P(, y) P(x, )", "xy y x");
    expect("#define Q(a) #a\nQ(sort)", "\"\"");
    expect("#define V(a, ...) a: __VA_ARGS__\nV(1, 2, 3)", "1 : 2 , 3");
    expect("#define V(a, rest...) a, ##rest\nV(1, b)", "1 , b");
}

static void conditions_choose_one_branch(void **state) {
    (void)state;
    expect("#if 0\na\n#if 1\nb\n#else\nc\n#endif\n#elif 1\nd\n#else\ne\n#endif\nf", "d f");
    expect("#define N 3\n#if defined(N) && N * 2 - 1 == 5 && !defined DEBUG\na\n#endif", "a");
    expect("#ifdef __cplusplus\na\n#else\nb\n#endif", "b");
    expect("#if 0\n#define A 1\n#endif\nA", "A");
}

static void what_the_system_defines_is_doubtful(void **state) {
    (void)state;
    expect("#if INT_MAX > 5\na\n#else\nb\n#endif\nc", "a? b? c");
    expect("#if 0 && __X\na\n#elif 1 || __X\nb\n#endif", "b");
    expect("#ifdef __X\n#define A 1\n#endif\n#if A\nb\n#endif\nA", "b? 1?");
    expect("#if 1 +\na\n#endif", "a?");
    expect("#if 4000000000 * 4000000000\na\n#endif", "a?");
}

static void stray_directives_are_passed_over(void **state) {
    (void)state;
    expect("#endif\n#else\n#\n#define\n#include\na\n#define F(x) x\nF(b", "a b");
}

static void headers_that_include_each_other_are_read_once(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct rule_trial trial = {.files = {{"a.c", "#include \"in/x.h\"\n#include \"in/x.h\"\n"},
                                         {"in/x.h", "#pragma once\n#include \"../y.h\"\nx"},
                                         {"y.h", "#include \"in/x.h\"\ny"}},
                               .unbuilt = true};
    struct code code = rule_trial_gather(arena, &trial).code;
    assert_int_equal(code.tokens.count, 2);
    assert_string_equal(code.tokens.items[0].place.file, "y.h");
    assert_int_equal(code.tokens.items[1].place.line, 3);
}

static void a_macro_bomb_is_cut_short(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct buffer source = {.arena = arena};
    buffer_add_text(&source, "#define D(x) x x x x x x x x\n");
    for (int i = 0; i < 30; i++) {
        buffer_add_text(&source, "D(");
    }
    buffer_add_text(&source, "boom");
    assert_false(read_c(arena, buffer_text(&source)).complete);
}

static void a_long_token_counts_for_its_length(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct buffer source = {.arena = arena};
    buffer_format(&source, "#define LONG x%0100000d\n", 0);
    for (int i = 0; i < 1000; i++) {
        buffer_add_text(&source, "LONG ");
    }
    assert_false(read_c(arena, buffer_text(&source)).complete);
}

static void random_directives_give_tokens_with_true_places(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "\n#define ", "\n#if ",   "\n#else\n", "\n#endif\n", "\n", "A", "B",
        " ",          "(",        ")",         ",",          "##", "#", "...",
        "1",          "defined ", "typedef ",  "struct ",    "{",  "}", "::"};
    unsigned seed = 1;
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA(arena);
        struct code code = read_c(arena, RANDOM_TEXT(arena, &seed, pieces, 40));
        assert_true(code.complete);
        VEC_EACH (token, &code.tokens) {
            assert_string_equal(token->place.file, "a.c");
            assert_in_range(token->place.line, 1, 81);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(macros_expand),
        cmocka_unit_test(a_macro_does_not_expand_itself),
        cmocka_unit_test(arguments_are_pasted_quoted_and_gathered),
        cmocka_unit_test(conditions_choose_one_branch),
        cmocka_unit_test(what_the_system_defines_is_doubtful),
        cmocka_unit_test(stray_directives_are_passed_over),
        cmocka_unit_test(headers_that_include_each_other_are_read_once),
        cmocka_unit_test(a_macro_bomb_is_cut_short),
        cmocka_unit_test(a_long_token_counts_for_its_length),
        cmocka_unit_test(random_directives_give_tokens_with_true_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
