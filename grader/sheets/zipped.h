/* Files read out of a zip: a workbook's parts, and the sheet in a platform's download. */
#ifndef SHEETS_ZIPPED_H
#define SHEETS_ZIPPED_H

#include "base/buffer.h"

/* Reads the sheet called `name`, stopping once it has `enough` bytes. False if `path` is no zip
 * that has one. */
bool zipped_sheet_read(struct arena *arena, const char *path, const char *name, size_t enough,
                       struct bytes *content);
/* The same for the member called `name`, in any letter case, of a zip in memory. */
bool zipped_member_read(struct arena *arena, struct bytes zip, const char *name, size_t enough,
                        struct bytes *content);

#endif
