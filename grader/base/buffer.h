/* Runs of bytes, and a buffer that builds them. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"

#include <stdbool.h>

/* Bytes that may hold NULs. Those from a buffer or a file also have a NUL after them. */
struct bytes {
    const char *data;
    size_t size;
};

struct bytes bytes_of(const char *text);
bool bytes_equal(struct bytes a, struct bytes b);
bool bytes_contain(struct bytes haystack, const char *needle);
/* A copy of at most the first `limit` bytes. */
struct bytes bytes_head(struct arena *arena, struct bytes bytes, size_t limit);
/* Less any of the `characters` at its end. */
struct bytes bytes_trim_end(struct bytes text, const char *characters);
/* A copy less the blanks and CR at the end of each line, and the line ends at its own end. */
struct bytes bytes_trim_lines(struct arena *arena, struct bytes text);
/* Takes the next line, without its '\n', off `rest`. False at the end. No NUL follows the line. */
bool bytes_next_line(struct bytes *rest, struct bytes *line);

/* Start with `struct buffer text = {.arena = arena};`. */
struct buffer {
    struct arena *arena;
    char *data;
    size_t size, capacity;
};

void buffer_add(struct buffer *buffer, const void *data, size_t size);
void buffer_add_char(struct buffer *buffer, char c);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* What the buffer holds, never NULL. Valid until the next addition. */
const char *buffer_text(const struct buffer *buffer);
struct bytes buffer_bytes(const struct buffer *buffer);

#endif
