/* Builds a zip in memory. The same files always give the same bytes. */
#ifndef PLATFORM_ZIP_H
#define PLATFORM_ZIP_H

#include "base/files.h"

/* Paths are UTF-8, and are flagged as such. */
bool zip_build(struct arena *arena, const file_list *files, struct bytes *zip, struct error *error);

#endif
