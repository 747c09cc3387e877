#include "base/buffer.h"

#include <string.h>

struct bytes bytes_of(const char *text) {
    return (struct bytes){text, strlen(text)};
}

bool bytes_equal(struct bytes a, struct bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool bytes_contain(struct bytes haystack, const char *needle) {
    return haystack.size > 0 && memmem(haystack.data, haystack.size, needle, strlen(needle));
}

struct bytes bytes_head(struct arena *arena, struct bytes bytes, size_t limit) {
    size_t size = bytes.size < limit ? bytes.size : limit;
    return (struct bytes){arena_copy(arena, bytes.data, size), size};
}

struct bytes bytes_trim_end(struct bytes text, const char *characters) {
    while (text.size > 0 && text.data[text.size - 1] &&
           strchr(characters, text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

bool bytes_next_line(struct bytes *rest, struct bytes *line) {
    if (rest->size == 0) {
        return false;
    }
    const char *end = memchr(rest->data, '\n', rest->size);
    *line = (struct bytes){rest->data, end ? (size_t)(end - rest->data) : rest->size};
    size_t taken = line->size + (end ? 1 : 0);
    *rest = (struct bytes){rest->data + taken, rest->size - taken};
    return true;
}

void buffer_add(struct buffer *buffer, const void *data, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = buffer->size * 2 + size + 32;
        buffer->data = arena_resize(buffer->arena, buffer->data, buffer->capacity);
    }
    if (size > 0) {
        memcpy(buffer->data + buffer->size, data, size);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_char(struct buffer *buffer, char c) {
    buffer_add(buffer, &c, 1);
}

void buffer_add_text(struct buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(struct buffer *buffer, const char *format, ...) {
    SCOPED_ARENA(scratch);
    va_list arguments;
    va_start(arguments, format);
    buffer_add_text(buffer, arena_vformat(scratch, format, arguments));
    va_end(arguments);
}

const char *buffer_text(const struct buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

struct bytes buffer_bytes(const struct buffer *buffer) {
    return (struct bytes){buffer_text(buffer), buffer->size};
}

struct bytes bytes_trim_lines(struct arena *arena, struct bytes text) {
    struct buffer trimmed = {.arena = arena};
    text = bytes_trim_end(text, " \t\r\n");
    for (struct bytes line; bytes_next_line(&text, &line);) {
        line = bytes_trim_end(line, " \t\r");
        buffer_add(&trimmed, line.data, line.size);
        buffer_add_text(&trimmed, text.size > 0 ? "\n" : "");
    }
    return buffer_bytes(&trimmed);
}
