#include "report/render/markup.h"

#include "base/encoding.h"

#include <stdio.h>
#include <string.h>

static const char *const entities[128] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;",
};

static bool is_plain_ascii(struct bytes text) {
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c > '~' || (c < ' ' && c != '\n' && c != '\t')) {
            return false;
        }
    }
    return true;
}

static void add_printable(struct buffer *out, struct bytes text) {
    size_t done = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c < COUNT_OF(entities) && entities[c]) {
            buffer_add(out, text.data + done, i - done);
            buffer_add_text(out, entities[c]);
            done = i + 1;
        }
    }
    if (done < text.size) {
        buffer_add(out, text.data + done, text.size - done);
    }
}

void markup_text(struct buffer *out, struct bytes text) {
    if (is_plain_ascii(text)) {
        add_printable(out, text);
        return;
    }
    SCOPED_ARENA(scratch);
    add_printable(out, bytes_of(encoding_printable(scratch, text)));
}

void markup(struct buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *at; (at = strchr(format, '%')); format = at + (at[1] == 'z' ? 3 : 2)) {
        char number[24] = "%";
        buffer_add(out, format, (size_t)(at - format));
        if (at[1] == 'd') {
            snprintf(number, sizeof number, "%d", va_arg(arguments, int));
        } else if (at[1] == 'z') {
            snprintf(number, sizeof number, "%zu", va_arg(arguments, size_t));
        }
        markup_text(out, bytes_of(at[1] == 's' ? va_arg(arguments, const char *) : number));
    }
    va_end(arguments);
    buffer_add_text(out, format);
}
