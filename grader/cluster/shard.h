/* A shard: one share of a class's units, and the file that it hands to the merge. */
#ifndef CLUSTER_SHARD_H
#define CLUSTER_SHARD_H

#include "model/work.h"
#include "unit/judge.h"

#define SHARD_KIND "shard"
#define SHARD_NAME_PATTERN "shard-*-of-*.tar.gz"

enum {
    MOST_SHARDS = 10000
};

struct shard {
    long number; /* from 1 */
    long of;
};

/* Reads "2/8". */
bool shard_parse(const char *text, struct shard *shard, struct error *error);

/* Sets unit->shard, from 1 to `shards`, on each unit that has a source. It depends on the sources
 * alone, so every machine agrees. Equal sources go together. Each shard gets as many of a part's
 * distinct sources as any other, to within one, and one more source moves fewer than `shards`. */
void shard_split(struct class_work *classes, size_t count, long shards);

/* A new manifest with what the shards and the merge must have in common: "course", a hash of all of
 * it that can change a result, and "submissions". Call it before any limit is derived. */
json_t *shard_basis(const struct class_work *classes, size_t count);

/* Writes the shard's results into `out`, with that manifest. Gives the path, or NULL. */
const char *shard_write(struct arena *arena, const char *out, const struct shard *shard,
                        json_t *basis, enum tool_use tools, const struct class_work *classes,
                        size_t count, struct error *error);

/* The "cpu_ms" or "wall_ms" under which a shard marked a part. */
long shard_limit(const json_t *manifest, const struct class_work *cohort, const struct part *part,
                 const char *which);

#endif
