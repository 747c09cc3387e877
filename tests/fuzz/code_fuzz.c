#include "rules/evidence.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes bytes = {(const char *)data, size};
    struct code_input input = {
        .folder = "", .units = STRINGS(arena, "a.cpp"), .dialect = LEXER_CXX};
    VEC_PUSH(arena, &input.files, (struct file){"a.cpp", bytes});
    struct evidence evidence = evidence_gather(arena, &input, &(struct facts){0});
    /* The bytes serve as a signature too. */
    struct rule rule = {.names =
                            STRINGS(arena, "sort", "vector", bytes_head(arena, bytes, 80).data)};
    for (rule.check = 0; rule.check < CHECK_COUNT; rule.check++) {
        if (evidence_decides(rule.check)) {
            evidence_judge(arena, &evidence, &rule, &(struct rule_result){0});
        }
    }
    return 0;
}
