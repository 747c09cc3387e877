/* Bytes from people and programs, turned into text that is safe to use. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"

#include <stdint.h>

/* The size of the valid UTF-8 character that starts `bytes`, or 0. Sets `code` to its value. */
size_t utf8_next(struct bytes bytes, uint32_t *code);
bool utf8_valid(struct bytes bytes);
/* Whether the byte at `at` is a later byte of a character. False at the end. */
bool utf8_continues(struct bytes text, size_t at);

/* Converts with iconv. False, with `converted` untouched, if the bytes are not valid in `from`. */
bool encoding_convert(struct arena *arena, struct bytes bytes, const char *from, const char *to,
                      struct bytes *converted);

/* Whether iconv has this name. A suffix such as //IGNORE, which would drop text, is refused. */
bool encoding_exists(const char *name);

/* Whether it starts with the byte-order mark of UTF-8 or UTF-16. */
bool encoding_has_mark(struct bytes bytes);

/* "UTF-16LE" or "UTF-16BE" if a byte-order mark or the pattern of NULs says so, else NULL. */
const char *encoding_wide(struct bytes bytes);

/* UTF-16 becomes UTF-8 and a byte-order mark is dropped. All other bytes stay as they are. */
struct bytes encoding_narrow(struct arena *arena, struct bytes bytes);

/* A text file as an editor or spreadsheet saved it, as UTF-8: encoding_narrow, and then anything
 * that is not UTF-8 is read as Windows-1252. */
struct bytes encoding_decode(struct arena *arena, struct bytes bytes);

/* Valid UTF-8 that cannot style a terminal or reorder a line: control characters other than newline
 * and tab, direction overrides and invalid bytes become \xNN. */
const char *encoding_printable(struct arena *arena, struct bytes bytes);
/* The same for a name, in which newline and tab are escaped too. */
const char *encoding_printable_line(struct arena *arena, const char *text);

#endif
