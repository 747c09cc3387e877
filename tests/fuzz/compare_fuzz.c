#include "run/compare.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    /* The first half is what was expected, and the second what was printed. */
    struct bytes expected = {(const char *)data, size / 2};
    struct bytes got = {(const char *)data + size / 2, size - size / 2};
    for (int mode = COMPARE_LINES; mode <= COMPARE_NUMBERS; mode++) {
        struct comparison comparison = {.mode = (enum compare_mode)mode, .tolerance = 1};
        struct difference difference;
        compare_texts(arena, &comparison, expected, got, &difference);
        if (!compare_texts(arena, &comparison, got, got, &difference)) {
            abort();
        }
    }
    return 0;
}
