/* Adds to a journal so that a crash at any moment loses nothing that was reported as saved. */
#ifndef SHEETS_JOURNAL_APPEND_H
#define SHEETS_JOURNAL_APPEND_H

#include "base/buffer.h"
#include "base/error.h"

/* Adds lines from change_write to `folder`/`name`.jsonl, and returns once they are on the disk.
 * After a failure the file has none of them. Several processes may add to one file. */
bool journal_append(const char *folder, const char *name, struct bytes lines, struct error *error);

#endif
