#include "lexer/lexer.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* The tokens with '|' between them, and '@' and the number before the first of each later line. */
static void expect(enum lexer_dialect dialect, const char *source, const char *expected) {
    SCOPED_ARENA(arena);
    token_list tokens = lexer_read(arena, bytes_of(source), dialect);
    string_list texts = {0};
    int line = 1;
    VEC_EACH (token, &tokens) {
        VEC_PUSH(arena, &texts,
                 token->line == line ? token->text
                                     : arena_format(arena, "@%d %s", token->line, token->text));
        line = token->line;
    }
    assert_string_equal(strings_join(arena, &texts, "|"), expected);
}
#define IN_C(source, expected) expect(LEXER_C, source, expected)
#define IN_CXX(source, expected) expect(LEXER_CXX, source, expected)

static void comments_are_dropped(void **state) {
    (void)state;
    IN_C("a/* b */c // d\ne", "a|c|@2 e");
    IN_C("a /*/ b */ c", "a|c");
    IN_C("\"/* a */\" '\"' b", "\"/* a */\"|'\"'|b");
}

static void splices_join_anything(void **state) {
    (void)state;
    IN_C("so\\\nrt x", "sort|@2 x");
    IN_C("a // b \\ \r\nc\nd", "a|@3 d");
    IN_C("/\\\n* a *\\\n/ b +\\\n+", "@3 b|++");
}

static void every_line_end_counts_once(void **state) {
    (void)state;
    IN_C("\ufeffa\r\nb\rc\nd", "a|@2 b|@3 c|@4 d");
}

static void literals_keep_prefixes_and_escapes(void **state) {
    (void)state;
    IN_C("L\"a\\\"b\" u8\"c\" '\\'' \"\\\\\" u", "L\"a\\\"b\"|u8\"c\"|'\\''|\"\\\\\"|u");
    IN_C("R\"(a)\"", "R|\"(a)\"");
}

static void raw_strings_end_only_at_their_delimiter(void **state) {
    (void)state;
    IN_CXX("R\"x(a)\" // \n)x\" b", "R\"x(a)\" // \n)x\"|@2 b");
    IN_CXX("R\"a b\" c", "R\"a b\"|c");
}

static void numbers_are_whole(void **state) {
    (void)state;
    IN_CXX("1'000'000 1e+5 .5f 0x1p-3 1+2 'a'", "1'000'000|1e+5|.5f|0x1p-3|1|+|2|'a'");
}

static void digraphs_are_translated(void **state) {
    (void)state;
    IN_CXX("<: :> <% %> %: %:%:", "[|]|{|}|#|##");
    IN_CXX("v<::P> a<::>", "v|<|::|P|>|a|[|]");
}

static void the_longest_punctuator_wins(void **state) {
    (void)state;
    IN_CXX("a+++b>>=c->*d...", "a|++|+|b|>>=|c|->*|d|...");
}

static void header_names_follow_only_include(void **state) {
    (void)state;
    IN_C("# include <a//b.h>\ninclude <c>", "#|include|<a//b.h>|@2 include|<|c|>");
    IN_C("#include \"a\\\"", "#|include|\"a\\\"");
}

static void half_written_source_costs_little(void **state) {
    (void)state;
    IN_CXX("\"open\nit's\nx", "\"open|@2 it|'s|@3 x");
    IN_CXX("a /* open\nb", "a");
    IN_CXX("R\"(open\nb", "R\"(open\nb");
}

static void a_directive_runs_to_the_end_of_its_logical_line(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    token_list tokens = lexer_read(arena, bytes_of(" #a \\\nb /*\n*/ c\nd # e"), LEXER_C);
    assert_int_equal(tokens.count, 7);
    for (size_t i = 0; i < tokens.count; i++) {
        assert_int_equal(tokens.items[i].in_directive, i < 4);
    }
}

static void keywords_depend_on_the_dialect(void **state) {
    (void)state;
    assert_true(lexer_is_keyword("while", LEXER_C));
    assert_true(lexer_is_keyword("class", LEXER_CXX));
    assert_false(lexer_is_keyword("class", LEXER_C));
}

static void tokens_of_random_bytes_are_ordered_and_inside_the_source(void **state) {
    (void)state;
    static const char alphabet[] = "\\\n\r \"'/*#<>:%R(u8)1.e+\xff";
    unsigned seed = 1;
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA(arena);
        size_t size = (size_t)rand_r(&seed) % 40;
        char *source = arena_alloc(arena, size);
        for (size_t i = 0; i < size; i++) {
            source[i] = alphabet[(size_t)rand_r(&seed) % sizeof alphabet];
        }
        token_list tokens =
            lexer_read(arena, (struct bytes){source, size}, round % 2 ? LEXER_C : LEXER_CXX);
        size_t end = 0;
        VEC_EACH (token, &tokens) {
            assert_true(token->offset >= end && token->size > 0);
            end = token->offset + token->size;
        }
        assert_true(end <= size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_are_dropped),
        cmocka_unit_test(splices_join_anything),
        cmocka_unit_test(every_line_end_counts_once),
        cmocka_unit_test(literals_keep_prefixes_and_escapes),
        cmocka_unit_test(raw_strings_end_only_at_their_delimiter),
        cmocka_unit_test(numbers_are_whole),
        cmocka_unit_test(digraphs_are_translated),
        cmocka_unit_test(the_longest_punctuator_wins),
        cmocka_unit_test(header_names_follow_only_include),
        cmocka_unit_test(half_written_source_costs_little),
        cmocka_unit_test(a_directive_runs_to_the_end_of_its_logical_line),
        cmocka_unit_test(keywords_depend_on_the_dialect),
        cmocka_unit_test(tokens_of_random_bytes_are_ordered_and_inside_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
