/* Sakai's sheet comes inside its download, as <Title>/grades.csv. */
#ifndef SHEETS_ZIPPED_H
#define SHEETS_ZIPPED_H

#include "base/buffer.h"

#define SAKAI_SHEET_NAME "grades.csv"

/* Reads the sheet, stopping once it has `enough` bytes. False if `path` is no zip that has one. */
bool zipped_sheet_read(struct arena *arena, const char *path, size_t enough, struct bytes *content);

#endif
