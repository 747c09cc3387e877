/* The one format that passes between machines: a gzipped tar of content for the store, and last a
 * JSON manifest. Each member is named by its hash, so damage anywhere is noticed. */
#ifndef CLUSTER_TRANSFER_H
#define CLUSTER_TRANSFER_H

#include "base/files.h"
#include "records/store.h"

struct transfer {
    struct arena *arena; /* holds the content */
    json_t *manifest;
    file_list content;
};

/* Names the code that makes records. Only machines that agree on it can share work. */
struct hash transfer_build(void);

/* `kind` says what it is for, such as "shard". The manifest stays the caller's. */
struct transfer transfer_start(struct arena *arena, const char *kind, json_t *manifest);
/* Gives a new reference to the hash by which the receiver finds it. The content is not copied. */
json_t *transfer_add(struct transfer *transfer, struct bytes content);
bool transfer_add_stored(struct transfer *transfer, const struct store *store,
                         const struct hash *hash, struct error *error);
bool transfer_pack(struct transfer *transfer, struct bytes *packed, struct error *error);

/* Puts the content in the store, and gives a new reference to the manifest. One that is damaged or
 * of another kind or build gives NULL, and a usage error that starts with `name`. */
json_t *transfer_unpack(struct bytes packed, const char *kind, const char *name,
                        const struct store *store, struct error *error);
/* The unpacked content that transfer_add gave this hash. */
bool transfer_get(struct arena *arena, const struct store *store, const json_t *hash,
                  struct bytes *content);

#endif
