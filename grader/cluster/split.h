/* Which shard marks which unit. It depends on the sources alone, so every machine agrees. */
#ifndef CLUSTER_SPLIT_H
#define CLUSTER_SPLIT_H

#include "model/work.h"

enum {
    MOST_SHARDS = 10000
};

struct shard {
    long number; /* from 1 */
    long of;
};

/* Reads "2/8". */
bool split_parse(const char *text, struct shard *shard, struct error *error);

/* Sets unit->shard, from 1 to `shards`, on each unit that has a source. Equal sources go together.
 * Each shard gets as many of a part's distinct sources as any other, to within one, and one more
 * source moves fewer than `shards` of the rest. */
void split_classes(struct class_work *classes, size_t count, long shards);

#endif
