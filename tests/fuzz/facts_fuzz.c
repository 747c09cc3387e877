#include "rules/evidence.h"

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
    struct evidence evidence = evidence_gather(arena, &input, &facts);
    struct rule rule = {.names =
                            STRINGS(arena, "int f(char *)", "strings", "[2]", "qsort", "list")};
    for (rule.check = 0; rule.check < CHECK_COUNT; rule.check++) {
        if (evidence_decides(rule.check)) {
            evidence_judge(arena, &evidence, &rule, &(struct rule_result){0});
        }
    }
    return 0;
}
