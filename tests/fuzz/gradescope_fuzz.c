#include "platform/gradescope.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct gradescope_times times;
    struct error error;
    if (gradescope_read_times((struct bytes){(const char *)data, size}, &times, &error) &&
        times.extension_s < 0) {
        abort();
    }
    return 0;
}
