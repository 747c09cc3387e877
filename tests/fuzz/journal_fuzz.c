/* A line of a journal, and a student's file as the review page colours it. */
#include "base/encoding.h"
#include "review/highlight.h"
#include "sheets/change.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Colouring must neither lose nor repeat a byte. */
static void check_colours(struct arena *arena, struct bytes input) {
    struct bytes text = bytes_of(encoding_printable(arena, input));
    json_auto_t *lines = highlight_lines("a.cpp", text);
    struct buffer again = {.arena = arena};
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *pieces = json_array_get(lines, i);
        for (size_t j = 1; j < json_array_size(pieces); j += 2) {
            const char *piece = json_string_value(json_array_get(pieces, j));
            if (!utf8_valid(bytes_of(piece))) {
                abort();
            }
            buffer_add_text(&again, piece);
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
