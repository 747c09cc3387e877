/* Gets a result for every unit from the files of shards. It runs nothing. */
#ifndef CLUSTER_MERGE_H
#define CLUSTER_MERGE_H

#include "model/work.h"

/* Leaves the classes as harness_mark does, and their records in the store. `places` are shards'
 * files, and folders to search for them. No limit may have been derived yet. */
bool merge_shards(struct arena *arena, const string_list *places, struct class_work *classes,
                  size_t count, struct error *error);

#endif
