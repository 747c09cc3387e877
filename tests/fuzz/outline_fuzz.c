/* Any bytes, as a source file. */
#include "intake/outline.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct outline outline = outline_read(arena, (struct bytes){(const char *)data, size});
    if (outlines_clash(&outline, &outline) != (outline.defines.count > 0)) {
        abort();
    }
    return 0;
}
