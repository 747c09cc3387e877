/* A line of a journal, and a student's file as the pages colour it. */
#include "base/encoding.h"
#include "report/render/highlight.h"
#include "sheets/change.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Colouring must neither lose nor repeat a byte. */
static void check_colours(struct arena *arena, struct bytes input) {
    struct bytes text = bytes_of(encoding_printable(arena, input));
    code_line_list lines = highlight_lines(arena, "a.cpp", text);
    struct buffer again = {.arena = arena};
    VEC_EACH (line, &lines) {
        VEC_EACH (piece, line) {
            if (!utf8_valid(piece->text)) {
                abort();
            }
            buffer_add(&again, piece->text.data, piece->text.size);
        }
        buffer_add_char(&again, '\n');
    }
    if (!bytes_equal(bytes_trim_end(buffer_bytes(&again), "\n"), bytes_trim_end(text, "\n"))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    json_auto_t *object = json_loadb((const char *)data, size, 0, NULL);
    struct change change;
    if (!change_from_json(arena, object, &change)) {
        change_write(&(struct buffer){.arena = arena}, &change);
    }
    check_colours(arena, (struct bytes){(const char *)data, size});
    return 0;
}
