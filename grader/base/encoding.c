#include "base/encoding.h"

#include <iconv.h>
#include <stdio.h>
#include <string.h>

#define MARK_UTF8 "\xEF\xBB\xBF"
#define MARK_UTF16LE "\xFF\xFE"
#define MARK_UTF16BE "\xFE\xFF"

size_t utf8_next(struct bytes bytes, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)bytes.data;
    if (bytes.size == 0) {
        return 0;
    }
    if (at[0] < 0x80) {
        *code = at[0];
        return 1;
    }
    size_t size = at[0] >= 0xF8 ? 0 : at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : at[0] >= 0xC0 ? 2 : 0;
    if (size == 0 || size > bytes.size) {
        return 0;
    }
    *code = at[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (at[i] & 0x3FU);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < smallest[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

bool utf8_continues(struct bytes text, size_t at) {
    return at < text.size && ((unsigned char)text.data[at] & 0xC0) == 0x80;
}

bool utf8_valid(struct bytes bytes) {
    uint32_t code = 0;
    for (size_t size; (size = utf8_next(bytes, &code)) > 0;) {
        bytes = (struct bytes){bytes.data + size, bytes.size - size};
    }
    return bytes.size == 0;
}

bool encoding_convert(struct arena *arena, struct bytes bytes, const char *from, const char *to,
                      struct bytes *converted) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = bytes.size * 4 + 4;
    char *start = arena_alloc(arena, room + 1);
    char *out = start;
    char *in = (char *)bytes.data;
    bool done = iconv(converter, &in, &bytes.size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    if (done) {
        *converted = (struct bytes){start, (size_t)(out - start)};
    }
    return done;
}

bool encoding_exists(const char *name) {
    SCOPED_ARENA(arena);
    struct bytes nothing = bytes_of("");
    return !strchr(name, '/') && encoding_convert(arena, nothing, name, "UTF-8", &nothing);
}

static bool starts_with(struct bytes bytes, const char *mark) {
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

bool encoding_has_mark(struct bytes bytes) {
    return starts_with(bytes, MARK_UTF8) || starts_with(bytes, MARK_UTF16LE) ||
           starts_with(bytes, MARK_UTF16BE);
}

const char *encoding_wide(struct bytes bytes) {
    if (bytes.size < 2 || bytes.size % 2 != 0) {
        return NULL;
    }
    size_t nuls[2] = {0, 0};
    size_t sample = bytes.size < 256 ? bytes.size : 256;
    for (size_t i = 0; i < sample; i++) {
        nuls[i % 2] += bytes.data[i] == '\0';
    }
    if (starts_with(bytes, MARK_UTF16LE) || (nuls[0] == 0 && nuls[1] * 3 > sample)) {
        return "UTF-16LE";
    }
    if (starts_with(bytes, MARK_UTF16BE) || (nuls[1] == 0 && nuls[0] * 3 > sample)) {
        return "UTF-16BE";
    }
    return NULL;
}

struct bytes encoding_narrow(struct arena *arena, struct bytes bytes) {
    const char *wide = encoding_wide(bytes);
    if (wide) {
        encoding_convert(arena, bytes, wide, "UTF-8", &bytes);
    }
    while (starts_with(bytes, MARK_UTF8)) {
        bytes = (struct bytes){bytes.data + 3, bytes.size - 3};
    }
    return bytes;
}

struct bytes encoding_decode(struct arena *arena, struct bytes bytes) {
    bytes = encoding_narrow(arena, bytes);
    if (!utf8_valid(bytes) && !encoding_convert(arena, bytes, "WINDOWS-1252", "UTF-8", &bytes)) {
        /* Five bytes mean nothing in Windows-1252; Latin-1 has them all. */
        encoding_convert(arena, bytes, "ISO-8859-1", "UTF-8", &bytes);
    }
    return bytes;
}

static bool is_printable(uint32_t code, bool keep_lines) {
    if (code == '\n' || code == '\t') {
        return keep_lines;
    }
    bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    bool invisible = code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
    return !control && !reorders && !invisible;
}

static const char *escape(struct arena *arena, struct bytes bytes, bool keep_lines) {
    struct buffer text = {.arena = arena};
    while (bytes.size > 0) {
        uint32_t code = 0;
        size_t size = utf8_next(bytes, &code);
        if (size > 0 && is_printable(code, keep_lines)) {
            buffer_add(&text, bytes.data, size);
        } else {
            char escaped[5];
            snprintf(escaped, sizeof escaped, "\\x%02X", (unsigned char)bytes.data[0]);
            buffer_add_text(&text, escaped);
            size = 1;
        }
        bytes = (struct bytes){bytes.data + size, bytes.size - size};
    }
    return buffer_text(&text);
}

const char *encoding_printable(struct arena *arena, struct bytes bytes) {
    return escape(arena, bytes, true);
}

const char *encoding_printable_line(struct arena *arena, const char *text) {
    return escape(arena, bytes_of(text), false);
}
