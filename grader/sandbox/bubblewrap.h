/* The strongest layer: new namespaces, in which only the system's programs can be seen. */
#ifndef SANDBOX_BUBBLEWRAP_H
#define SANDBOX_BUBBLEWRAP_H

#include "sandbox/layer.h"

/* The bwrap command, up to and including "--". What follows it runs as process 1. With `as_root`
 * that process keeps just the capabilities that it needs to run jobs under another uid. */
string_list bubblewrap_command(struct arena *arena, const struct sandbox_config *config,
                               const char *tools, bool as_root);

#endif
