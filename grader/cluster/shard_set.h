/* Finds the files of a split, and proves that they are all there and belong together. */
#ifndef CLUSTER_SHARD_SET_H
#define CLUSTER_SHARD_SET_H

#include "records/store.h"

/* Unpacks them into the store, and fills the array `manifests` in the order of the shards. `places`
 * are files, and folders to search. `basis` is the shard_basis that each must have. */
bool shard_set_read(const string_list *places, const json_t *basis, const struct store *store,
                    json_t *manifests, struct error *error);

#endif
