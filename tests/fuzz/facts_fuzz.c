#include "rules/checks.h"
#include "rules/preprocess.h"
#include "rules/rules.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes bytes = {(const char *)data, size};
    struct facts facts;
    if (!facts_read(arena, bytes, &facts)) {
        return 0;
    }
    struct code_input input = {.folder = "", .units = STRINGS(arena, "a.c")};
    VEC_PUSH(arena, &input.files,
             (struct file){"a.c", bytes_of("void f(int list) { qsort(list); }")});
    struct evidence evidence = {arena, .build = &(struct build){.made_as = NULL}, .input = &input,
                                .facts = &facts, .traced = true};
    evidence.code =
        preprocess_read(arena, &input, bytes_of("# 1 \"a.c\"\nvoid f(int list) { qsort(list); }"));
    evidence.outline = outline_of_code(arena, &evidence.code.tokens, evidence.facts, input.dialect);
    struct rule rule = {.names =
                            STRINGS(arena, "int f(char *)", "strings", "[2]", "qsort", "list")};
    for (rule.check = rule_checks; rule.check->name; rule.check++) {
        if (rule.check->basis == BASIS_SOURCE || rule.check->basis == BASIS_PROGRAM) {
            rules_judge_code(arena, &evidence, &rule);
        }
    }
    return 0;
}
