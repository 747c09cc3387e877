#include "lexer/lexer.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes bytes = {(const char *)data, size};
    lexer_read(arena, bytes, LEXER_C);
    lexer_read(arena, bytes, LEXER_CXX);
    return 0;
}
