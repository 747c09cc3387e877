/* Paths as compilers write them. Only the text counts: no file is looked at. */
#ifndef RULES_PATHS_H
#define RULES_PATHS_H

#include "base/arena.h"

/* `path` as seen from `folder`, with no "." and with ".." only at the start. */
const char *paths_resolve(struct arena *arena, const char *folder, const char *path);
/* The way from `folder` to `path`. Both are resolved, and relative to the same place. */
const char *paths_relative(struct arena *arena, const char *folder, const char *path);

#endif
