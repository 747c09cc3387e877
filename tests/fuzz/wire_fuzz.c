#include "sandbox/wire.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes wire = {(const char *)data, size};
    struct job job;
    struct job_result result;
    wire_to_job(arena, wire, &job);
    if (wire_to_result(arena, wire, &result)) {
        wire_from_result(arena, &result);
    }
    return 0;
}
