/* What Bats printed, and after a NUL what it complained of. */
#include "base/encoding.h"
#include "kinds/bats/tap.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *tap = arena_copy(arena, data, size);
    const char *complaints = tap + strlen(tap) + (strlen(tap) < size);
    struct script_outcome outcome;
    struct error error;
    if (script_tap_read(arena, tap, complaints, &outcome, &error) &&
        (outcome.passed ? !strstr(tap, "ok ") : !utf8_valid(bytes_of(outcome.account)))) {
        abort();
    }
    return 0;
}
