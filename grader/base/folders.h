/* Making, listing and removing folders. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/error.h"
#include "base/text.h"

/* Makes a folder and those above it. */
bool folder_make(const char *path, struct error *error);
/* Makes a new private folder under $TMPDIR. The caller removes it. */
const char *folder_make_temporary(struct arena *arena, struct error *error);
/* The names in a folder, sorted by byte value, without "." and "..". */
bool folder_list(struct arena *arena, const char *path, string_list *names, struct error *error);
/* Of an entry in an open folder, unless it is a link. */
bool folder_set_mode(int folder, const char *name, unsigned mode);
/* Removes all that an open folder holds, at any depth and with any modes, following no link. */
bool folder_empty(int folder);
/* Removes a folder and all that it holds. A missing one counts as removed. */
bool folder_remove(const char *path, struct error *error);

#endif
