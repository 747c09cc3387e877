/* Any bytes, as a shard's file and as what a host printed. */
#include "cluster/batch.h"
#include "cluster/shard.h"
#include "cluster/transfer.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct error error;
    struct bytes input = {(const char *)data, size};
    struct store store = {.folder = folder_make_temporary(arena, &error)};
    if (!store.folder) {
        abort();
    }
    json_auto_t *shard = transfer_unpack(input, SHARD_KIND, "it", &store, &error);
    json_auto_t *reply = batch_read_reply(input, &store, &error);
    if ((shard && reply) || (!reply && error.status != STATUS_USAGE)) {
        abort();
    }
    folder_remove(store.folder, &error);
    return 0;
}
