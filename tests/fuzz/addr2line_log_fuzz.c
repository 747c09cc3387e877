/* Any text, as addr2line's answer. */
#include "tools/tool_log.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    traced_address_list addresses = addr2line_log_read(arena, text);
    VEC_EACH (address, &addresses) {
        VEC_EACH (frame, &address->frames) {
            if (strchr(frame->path, '\n') || !strstr(text, frame->path)) {
                abort();
            }
        }
    }
    return 0;
}
