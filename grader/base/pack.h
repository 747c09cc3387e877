/* Builds an archive in memory. The same files always give the same bytes. */
#ifndef BASE_PACK_H
#define BASE_PACK_H

#include "base/files.h"

enum pack_format {
    PACK_ZIP,
    PACK_TAR_GZ
};

/* Whether a file starts with "#!", which makes it executable wherever cgrade puts it. */
bool pack_is_script(const struct file *file);

/* Paths are UTF-8, and are flagged as such. */
bool pack_files(struct arena *arena, enum pack_format format, const file_list *files,
                struct bytes *packed, struct error *error);

#endif
