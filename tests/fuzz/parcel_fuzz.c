/* Any bytes, as a shard's file and as what a host printed. */
#include "cluster/armour.h"
#include "cluster/shard.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    SCOPED_PARCEL parcel = {0};
    struct error error;
    struct bytes rest = {(const char *)data, size};
    if (!parcel_open(arena, rest, SHARD_KIND, "it", &parcel, &error) &&
        error.status != STATUS_USAGE) {
        abort();
    }
    struct buffer reply = {.arena = arena};
    for (struct bytes line; bytes_next_line(&rest, &line);) {
        armour_read(&reply, arena_copy(arena, line.data, line.size));
    }
    if (reply.size > size) {
        abort();
    }
    return 0;
}
