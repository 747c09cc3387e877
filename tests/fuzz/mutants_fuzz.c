#include "authoring/mutants.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct file file = {"a.c", {arena_copy(arena, data, size), size}};
    mutant_list mutants = {0};
    mutants_find(arena, &file, size % 2 ? LEXER_C : LEXER_CXX, &mutants);
    VEC_EACH (mutant, &mutants) {
        SCOPED_ARENA(scratch);
        mutant_apply(scratch, mutant);
        mutant_describe(scratch, mutant);
    }
    return 0;
}
