#include "sheets/faults.h"

#include "base/encoding.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 60,
    ROOM_FOR_COUNT = 100
};

void fault_add(struct faults *faults, const char *path, size_t row, const char *format, ...) {
    struct arena *arena = faults->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(arena, format, arguments);
    va_end(arguments);
    const char *line = row == NO_ROW
                           ? arena_format(arena, "%s: %s", path, message)
                           : arena_format(arena, "%s: row %zu: %s", path, row + 1, message);
    VEC_PUSH(arena, &faults->lines, encoding_printable_line(arena, line));
}

const char *fault_quote(struct arena *arena, const char *text) {
    return arena_format(arena, "'%.*s%s'", LONGEST_QUOTE, text,
                        strlen(text) > LONGEST_QUOTE ? "..." : "");
}

bool faults_none(const struct faults *faults, struct error *error) {
    if (faults->lines.count == 0) {
        return true;
    }
    SCOPED_ARENA(arena);
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, faults->lines.items[0]);
    for (size_t i = 1; i < faults->lines.count; i++) {
        if (text.size + strlen(faults->lines.items[i]) + ROOM_FOR_COUNT > sizeof error->message) {
            buffer_format(&text, "\nand %zu more", faults->lines.count - i);
            break;
        }
        buffer_format(&text, "\n%s", faults->lines.items[i]);
    }
    return FAIL(error, STATUS_USAGE, "%s", buffer_text(&text));
}
