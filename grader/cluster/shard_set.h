/* Finds the files of a split, and proves that they are all there and belong together. */
#ifndef CLUSTER_SHARD_SET_H
#define CLUSTER_SHARD_SET_H

#include "cluster/shard.h"

struct shard_set {
    long count;
    const char **paths; /* by shard, from 0 */
    json_t *manifests;  /* likewise, less their results */
    enum tool_use tools;
};

void shard_set_cleanup(struct shard_set *set);

/* `places` are files, and folders to search. Every failure is a usage error. The caller cleans up
 * the set, whether or not this succeeds. */
bool shard_set_find(struct arena *arena, const string_list *places, const struct shard_basis *basis,
                    struct shard_set *set, struct error *error);

bool shard_set_open(struct arena *arena, const char *path, struct parcel *parcel,
                    struct error *error);

#endif
