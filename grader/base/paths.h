/* Paths. Only path_absolute and the path_is_* functions look at the disk. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include "base/arena.h"

#include <stdbool.h>

/* `name` itself if it is absolute or `folder` is "" or ".". */
const char *path_join(struct arena *arena, const char *folder, const char *name);
/* What follows the last '/'. */
const char *path_name(const char *path);
/* What precedes the last '/', or "". */
const char *path_folder(struct arena *arena, const char *path);
/* The name's last '.' and what follows, or "". */
const char *path_ending(const char *path);
/* Whether `path` is `folder` or lies below it. */
bool path_within(const char *path, const char *folder);

/* `path` as seen from `folder`, with no "." and with ".." only at the start. */
const char *path_resolve(struct arena *arena, const char *folder, const char *path);
/* The way from `folder` to `path`. Both are resolved, and relative to the same place. */
const char *path_relative(struct arena *arena, const char *folder, const char *path);

/* Absolute, and with links resolved if the path exists. */
const char *path_absolute(struct arena *arena, const char *path);
/* Whether anything has the name, even a broken link. */
bool path_is_taken(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

#endif
