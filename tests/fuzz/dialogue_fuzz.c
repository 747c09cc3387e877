#include "course/dialogue.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    step_list steps = dialogue_parse(arena, (struct bytes){(const char *)data, size});
    VEC_EACH (step, &steps) {
        if (!step->mistake && step_reads(step) && !*step->text) {
            abort();
        }
    }
    return 0;
}
