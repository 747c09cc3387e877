/* Reading addr2line's answers. */
#include "tools/tool_log.h"

#include "../support/texts.h"

static void an_unknown_address_has_no_line_and_a_stray_place_is_dropped(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    traced_address_list addresses = addr2line_log_read(arena, "a.c:3\n0x0000000000000010\n??:?\n");
    assert_int_equal(addresses.count, 1);
    assert_int_equal(addresses.items[0].offset, 16);
    assert_int_equal(addresses.items[0].frames.count, 1);
    assert_int_equal(addresses.items[0].frames.items[0].line, 0);
}

static void random_paths_and_inlined_calls_are_read_back(void **state) {
    (void)state;
    static const char *const pieces[] = {"/", ":", "7", " ", "é", ".c", "0x", "(a)"};
    unsigned seed = 1;
    for (int round = 0; round < 500; round++) {
        SCOPED_ARENA(arena);
        const char *path = RANDOM_TEXT(arena, &seed, pieces, 5);
        size_t offset = random_below(&seed, 1 << 24);
        size_t depth = 1 + random_below(&seed, 4);
        struct buffer text = {.arena = arena};
        buffer_format(&text, "0x1\nfirst.c:1\n0x%016zx\n", offset);
        for (size_t i = 1; i <= depth; i++) {
            buffer_format(&text, "%s:%zu%s\n", path, i, round % 2 ? " (discriminator 3)" : "");
        }
        traced_address_list addresses = addr2line_log_read(arena, buffer_text(&text));
        assert_int_equal(addresses.count, 2);
        const frame_list *frames = &addresses.items[1].frames;
        assert_int_equal(addresses.items[1].offset, offset);
        assert_int_equal(frames->count, depth);
        VEC_EACH (frame, frames) {
            assert_string_equal(frame->path, path);
            assert_int_equal(frame->line, frame - frames->items + 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_address_has_no_line_and_a_stray_place_is_dropped),
        cmocka_unit_test(random_paths_and_inlined_calls_are_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
