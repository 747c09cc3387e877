#include "texts.h"

#include <string.h>

void assert_has(const char *text, const char *piece) {
    if (!text || !strstr(text, piece)) {
        fail_msg("expected to find:\n%s\nin:\n%s", piece, text ? text : "(no file)");
    }
}

void assert_has_no(const char *text, const char *piece) {
    if (!text || strstr(text, piece)) {
        fail_msg("did not expect:\n%s\nin:\n%s", piece, text ? text : "(no file)");
    }
}

size_t count_pieces(const char *text, const char *piece) {
    size_t count = 0;
    for (; (text = strstr(text, piece)); text++) {
        count++;
    }
    return count;
}

size_t random_below(unsigned *seed, size_t bound) {
    return (size_t)rand_r(seed) % bound;
}

const char *random_pieces(struct arena *arena, unsigned *seed, const char *const *pieces,
                          size_t choices, size_t count) {
    struct buffer text = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&text, pieces[random_below(seed, choices)]);
    }
    return buffer_text(&text);
}
