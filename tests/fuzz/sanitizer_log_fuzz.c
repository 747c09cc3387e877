#include "tools/tools.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct tool_log log = {0};
    sanitizer_log_read(arena, (struct bytes){(const char *)data, size}, &log);
    tool_of_log("tsan")->read_log(arena, (struct bytes){(const char *)data, size}, &log);
    return 0;
}
