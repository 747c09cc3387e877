/* Reads the bytes as a date and as a duration. A date that is read must survive being written. */
#include "base/dates.h"
#include "base/durations.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const time_t first = 0;
    static const time_t last = 253402300799; /* the end of the year 9999 */
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    struct error error;
    time_t time = 0;
    time_t again = 0;
    if (date_parse(text, "America/New_York", &time, &error) && time >= first && time <= last &&
        (!date_parse(date_format(arena, time, NULL), NULL, &again, &error) || again != time)) {
        abort();
    }
    long ms = 0;
    if (duration_parse(text, &ms) && ms < 0) {
        abort();
    }
    return 0;
}
