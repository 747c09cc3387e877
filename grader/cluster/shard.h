/* The one file that a shard hands to the merge. */
#ifndef CLUSTER_SHARD_H
#define CLUSTER_SHARD_H

#include "cluster/parcel.h"
#include "cluster/split.h"
#include "harness/harness.h"

#define SHARD_KIND "shard"
#define SHARD_NAME_PATTERN "shard-*-of-*.tar.gz"

/* What the shards and the merge must have in common. */
struct shard_basis {
    struct hash course;      /* all of it that can change a result */
    struct hash submissions; /* ids and sources */
};

/* Call it before any limit is derived, since machines may differ on those. */
struct shard_basis shard_basis_of(const struct class_work *classes, size_t count);

const char *shard_path(struct arena *arena, const char *out, const struct shard *shard);

/* How a manifest's "limits" name a part. */
const char *shard_part_name(struct arena *arena, const struct class_work *cohort,
                            const struct part *part);

/* Packs the results of harness->shard, once harness_mark has run. */
bool shard_pack(struct arena *arena, const struct harness *harness, const struct shard_basis *basis,
                const struct class_work *classes, size_t count, struct bytes *packed,
                struct error *error);

#endif
