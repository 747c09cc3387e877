#include "authoring/mutants.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Each mutant as "old to new", joined by commas; with `drops`, only the dropped statements. */
static const char *changes(struct arena *arena, const char *source, enum lexer_dialect dialect,
                           bool drops) {
    struct file file = {"a.c", bytes_of(source)};
    mutant_list mutants = {0};
    string_list words = {0};
    mutants_find(arena, &file, dialect, &mutants);
    VEC_EACH (mutant, &mutants) {
        const char *old = arena_copy(arena, source + mutant->offset, mutant->size);
        if (!drops) {
            VEC_PUSH(arena, &words, arena_format(arena, "%s to %s", old, mutant->replacement));
        } else if (!*mutant->replacement && mutant->size > 1) {
            VEC_PUSH(arena, &words, old);
        }
    }
    return strings_join(arena, &words, ", ");
}

static void assert_changes(const char *source, const char *expected) {
    SCOPED_ARENA(arena);
    assert_string_equal(changes(arena, source, LEXER_C, false), expected);
}

static void assert_drops(enum lexer_dialect dialect, const char *body, const char *expected) {
    SCOPED_ARENA(arena);
    const char *source = arena_format(arena, "void f(void) { %s }", body);
    assert_string_equal(changes(arena, source, dialect, true), expected);
}

static void a_comparison_is_moved_by_one_and_negated(void **state) {
    (void)state;
    assert_changes("a < b", "< to <=, < to >=");
    assert_changes("a >= b", ">= to >, >= to <");
    assert_changes("a == b", "== to !=");
}

static void operators_are_swapped(void **state) {
    (void)state;
    assert_changes("a + b * c % d", "+ to -, * to /, % to /");
    assert_changes("!a && b++", "! to , && to ||, ++ to --");
}

static void constants_are_moved_by_one(void **state) {
    (void)state;
    assert_changes("7, 0, 'a', true", "7 to (7 + 1), 7 to (7 - 1), 0 to (0 + 1), "
                                      "'a' to ('a' + 1), true to false");
}

static void pointers_are_not_arithmetic(void **state) {
    (void)state;
    assert_changes("int *p = &a; Node* q = *r; Node *s = f(*p, (char *)q);", "");
    assert_changes("a*b & *c", "* to /, & to |");
}

static void comments_strings_and_includes_are_left_alone(void **state) {
    (void)state;
    assert_changes("#include <a+1.h>\n#if 1 < 2\n/* a < 1 */ \"a < 1\" // 2\n#endif\n", "");
}

static void macros_are_changed(void **state) {
    (void)state;
    assert_changes("#define SUM(a, b) (a + b)\n", "+ to -");
}

static void expressions_and_bare_jumps_are_dropped(void **state) {
    (void)state;
    assert_drops(LEXER_C, "a = b; g(a); *p = a; p->n[i]++; break; return; return a;",
                 "a = b, g(a), *p = a, p->n[i]++, break, return");
}

static void declarations_are_kept(void **state) {
    (void)state;
    assert_drops(LEXER_C, "int a = b; Node *p; size_t n; int v[] = {a, b}; struct s { T t; } u;",
                 "");
    assert_drops(LEXER_CXX, "std::vector<int> v; std::string s; T &r = t; std::cout << s;",
                 "std::cout << s");
}

static void statements_are_found_under_every_kind_of_head(void **state) {
    (void)state;
    assert_drops(LEXER_C, "if (g(a)) b(); else c(); for (i = n; i; i--) d(); do e(); while (a);",
                 "b(), c(), d(), e()");
    assert_drops(LEXER_C, "switch (a) { case B: b(); default: c(); } end: x = a ? b : c;",
                 "b(), c(), x = a ? b : c");
    assert_drops(LEXER_C, "p = (T){a, b}; { q(); } r();", "p = (T){a, b}, q(), r()");
}

static void nothing_outside_a_function_is_a_statement(void **state) {
    (void)state;
    assert_changes("struct s { T (*f)(T); }; T g(T); T (*h)(T);", "");
}

static void a_mutant_knows_its_line_and_its_statement(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct file file = {"a.c", bytes_of("int f(void) {\r\n\treturn g(a,\r\n\t\tb + c);\r\n}\r\n")};
    mutant_list mutants = {0};
    mutants_find(arena, &file, LEXER_C, &mutants);
    assert_int_equal(mutants.count, 1);
    assert_int_equal(mutants.items[0].line, 3);
    assert_int_equal(mutants.items[0].statement_line, 2);
    assert_string_equal(mutant_describe(arena, mutants.items), "b [+ -> -] c);");
}

static void a_replacement_does_not_join_its_neighbour(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct file file = {"a.c", bytes_of("a+-b")};
    mutant_list mutants = {0};
    mutants_find(arena, &file, LEXER_C, &mutants);
    assert_string_equal(mutant_apply(arena, mutants.items).data, "a - -b");
}

static size_t count_lines(struct bytes text) {
    size_t count = 0;
    for (struct bytes line; bytes_next_line(&text, &line);) {
        count++;
    }
    return count;
}

static void any_mutant_differs_and_keeps_every_line(void **state) {
    (void)state;
    static const char *const pieces[] = {"a", "1", "(",  ")",   "{",     "}", ";",          "\n",
                                         "<", "*", "::", "if ", "case ", ":", "\n#define ", "="};
    uint32_t seed = 1;
    size_t seen = 0;
    for (int round = 0; round < 300; round++) {
        SCOPED_ARENA(arena);
        struct buffer source = {.arena = arena};
        buffer_add_text(&source, "void f(void) {");
        for (int i = 0; i < 40; i++) {
            seed = seed * 1664525U + 1013904223U;
            buffer_add_text(&source, pieces[(seed >> 16) % COUNT_OF(pieces)]);
        }
        struct file file = {"a.cpp", buffer_bytes(&source)};
        mutant_list mutants = {0};
        mutants_find(arena, &file, LEXER_CXX, &mutants);
        VEC_EACH (mutant, &mutants) {
            struct bytes changed = mutant_apply(arena, mutant);
            assert_false(bytes_equal(changed, file.content));
            assert_int_equal(count_lines(changed), count_lines(file.content));
            assert_null(strchr(mutant_describe(arena, mutant), '\n'));
        }
        seen += mutants.count;
    }
    assert_true(seen > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comparison_is_moved_by_one_and_negated),
        cmocka_unit_test(operators_are_swapped),
        cmocka_unit_test(constants_are_moved_by_one),
        cmocka_unit_test(pointers_are_not_arithmetic),
        cmocka_unit_test(comments_strings_and_includes_are_left_alone),
        cmocka_unit_test(macros_are_changed),
        cmocka_unit_test(expressions_and_bare_jumps_are_dropped),
        cmocka_unit_test(declarations_are_kept),
        cmocka_unit_test(statements_are_found_under_every_kind_of_head),
        cmocka_unit_test(nothing_outside_a_function_is_a_statement),
        cmocka_unit_test(a_mutant_knows_its_line_and_its_statement),
        cmocka_unit_test(a_replacement_does_not_join_its_neighbour),
        cmocka_unit_test(any_mutant_differs_and_keeps_every_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
