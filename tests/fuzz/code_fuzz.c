#include "rules/checks.h"
#include "rules/preprocess.h"
#include "rules/rules.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes bytes = {(const char *)data, size};
    struct code_input input = {
        .folder = "", .units = STRINGS(arena, "a.cpp"), .dialect = LEXER_CXX};
    VEC_PUSH(arena, &input.files, (struct file){"a.cpp", bytes});
    preprocess_job(arena, &input);
    struct evidence evidence = {arena, .build = &(struct build){.made_as = NULL}, .input = &input,
                                .facts = &(struct facts){0}, .traced = true};
    evidence.code = preprocess_read(arena, &input, bytes);
    evidence.outline = outline_of_code(arena, &evidence.code.tokens, evidence.facts, input.dialect);
    /* The bytes serve as a signature too. */
    struct rule rule = {.names =
                            STRINGS(arena, "sort", "vector", bytes_head(arena, bytes, 80).data)};
    for (rule.check = rule_checks; rule.check->name; rule.check++) {
        if (rule.check->basis == BASIS_SOURCE || rule.check->basis == BASIS_PROGRAM) {
            rules_judge_code(arena, &evidence, &rule);
        }
    }
    return 0;
}
