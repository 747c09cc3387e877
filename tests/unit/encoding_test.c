#include "base/encoding.h"
#include "base/process.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define BYTES(literal) ((struct bytes){literal, sizeof(literal) - 1})

static void text_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    const struct bytes saved[] = {
        BYTES("Zo\xC3\xAB"),           BYTES("\xEF\xBB\xBFZo\xC3\xAB"), BYTES("Zo\xEB"),
        BYTES("\xFF\xFEZ\0o\0\xEB\0"), BYTES("\xFE\xFF\0Z\0o\0\xEB"),   BYTES("Z\0o\0\xEB\0")};
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        assert_string_equal(encoding_decode(arena, saved[i]).data, "Zoë");
    }
}

static void escapes_overrides_and_bad_bytes_are_spelt_out(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    assert_string_equal(encoding_printable(arena, BYTES("\033[2J\r\t中\n")), "\\x1B[2J\\x0D\t中\n");
    assert_string_equal(encoding_printable(arena, BYTES("\xC2\x9B")), "\\xC2\\x9B");
    assert_string_equal(encoding_printable(arena, BYTES("\xE2\x80\xAE\xE2\x80\xAC")),
                        "\\xE2\\x80\\xAE\\xE2\\x80\\xAC");
    assert_string_equal(encoding_printable(arena, BYTES("\xC0\xAF\xED\xA0\x80")),
                        "\\xC0\\xAF\\xED\\xA0\\x80");
    assert_string_equal(encoding_printable_line(arena, "a\nb"), "a\\x0Ab");
}

static void
random_bytes_are_utf8_exactly_when_iconv_agrees_and_always_become_printable(void **state) {
    (void)state;
    static const char bytes[] = "a\x80\xBF\xC2\xE0\xA0\xED\xF0\x90\xF4\x8F";
    unsigned seed = 1;
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA(arena);
        struct buffer text = {.arena = arena};
        for (int size = 1 + rand_r(&seed) % 4; size > 0; size--) {
            buffer_add_char(&text, bytes[(size_t)rand_r(&seed) % strlen(bytes)]);
        }
        struct bytes wide;
        assert_int_equal(utf8_valid(buffer_bytes(&text)),
                         encoding_convert(arena, buffer_bytes(&text), "UTF-8", "UTF-16LE", &wide));
        assert_true(utf8_valid(bytes_of(encoding_printable(arena, buffer_bytes(&text)))));
    }
}

static void a_quoted_word_reaches_the_shell_unchanged(void **state) {
    (void)state;
    static const char *const words[] = {"",    "a b", "it's", "$(id)", "-std=c11",
                                        "a=b", "*",   "~",    "\n"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        SCOPED_ARENA(arena);
        const char *script =
            arena_format(arena, "printf '[%%s]' %s", text_shell_quote(arena, words[i]));
        struct process_result result;
        struct error error;
        assert_true(process_run(
            arena, &(struct process){.argv = STRINGS(arena, "sh", "-c", script)}, &result, &error));
        assert_string_equal(result.output.data, arena_format(arena, "[%s]", words[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_the_same_however_it_was_saved),
        cmocka_unit_test(escapes_overrides_and_bad_bytes_are_spelt_out),
        cmocka_unit_test(
            random_bytes_are_utf8_exactly_when_iconv_agrees_and_always_become_printable),
        cmocka_unit_test(a_quoted_word_reaches_the_shell_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
