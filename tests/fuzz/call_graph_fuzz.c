#include "rules/call_graph.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes bytes = {(const char *)data, size};
    file_list files = {0};
    VEC_PUSH(arena, &files, (struct file){"a.ci", bytes});
    call_graph_read(arena, &files, "part");
    return 0;
}
