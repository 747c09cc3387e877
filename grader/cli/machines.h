/* The options that spread marking over machines. */
#ifndef CLI_MACHINES_H
#define CLI_MACHINES_H

#include "cli/gather.h"
#include "harness/harness.h"

/* Makes the harness send its work to --hosts. */
bool machines_use_hosts(struct arena *arena, const struct options *options, bool allow_unsafe,
                        struct harness *harness, struct error *error);

/* For a machine with no sandbox: whether results from elsewhere serve all that was asked for. */
bool machines_recall_all(struct arena *arena, struct harness *harness, const class_list *classes);

/* `grade --shard`: marks its share and writes its file, and no report. */
bool machines_run_shard(struct arena *arena, const struct options *options, struct error *error);

#endif
