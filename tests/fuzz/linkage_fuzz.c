/* Any bytes, as a source file. */
#include "intake/locate/linkage.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct linkage linkage = linkage_read(arena, (struct bytes){(const char *)data, size});
    if (linkages_clash(&linkage, &linkage) != (linkage.defines.count > 0)) {
        abort();
    }
    return 0;
}
