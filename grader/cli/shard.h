/* `grade --shard`: marks its share and writes its file, and no report. */
#ifndef CLI_SHARD_H
#define CLI_SHARD_H

#include "cli/options.h"

bool shard_run(struct arena *arena, const struct options *options, struct error *error);

#endif
