/* Reads an archive's members in order, through libarchive, into memory only. No other program is
 * ever started. */
#ifndef INTAKE_ARCHIVE_ARCHIVES_H
#define INTAKE_ARCHIVE_ARCHIVES_H

#include "intake/archive/members.h"

struct archive_cursor;

/* Opens a member that is an archive, on disk or loaded. It never fails: a cursor on something that
 * cannot be read has a problem and no members. Problems and refusals are allocated in `arena`. */
struct archive_cursor *cursor_open(struct arena *arena, const struct member *archive);
void cursor_close(struct archive_cursor *cursor);

/* Moves to the next member and describes it, in `arena`. What passing it costs is charged to
 * `budget`. False at the end, on a problem and on a refusal. */
bool cursor_next(struct arena *arena, struct archive_cursor *cursor, struct member *member,
                 struct budget *budget);
/* member_load for the file that the cursor is on. */
void cursor_load(struct arena *arena, struct archive_cursor *cursor, struct member *member,
                 struct budget *budget);
/* Why the members ended early, such as "is encrypted"; or NULL. */
const char *cursor_problem(const struct archive_cursor *cursor);

#endif
