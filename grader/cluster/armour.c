#include "cluster/armour.h"

#include "base/text.h"

#include <sodium/utils.h>
#include <string.h>

#define BEGIN "cgrade-reply-begin"
#define MORE "cgrade-reply "
#define END "cgrade-reply-end"
#define VARIANT sodium_base64_VARIANT_ORIGINAL

enum {
    BYTES_IN_A_LINE = 600
};

struct bytes armour_wrap(struct arena *arena, struct bytes content) {
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "\n" BEGIN "\n");
    for (size_t at = 0; at < content.size; at += BYTES_IN_A_LINE) {
        char line[2 * BYTES_IN_A_LINE];
        size_t size = content.size - at < BYTES_IN_A_LINE ? content.size - at : BYTES_IN_A_LINE;
        sodium_bin2base64(line, sizeof line, (const unsigned char *)content.data + at, size,
                          VARIANT);
        buffer_format(&text, MORE "%s\n", line);
    }
    buffer_add_text(&text, END "\n");
    return buffer_bytes(&text);
}

enum armour_line armour_read(struct buffer *content, const char *line) {
    unsigned char bytes[BYTES_IN_A_LINE];
    size_t size = 0;
    if (text_equal(line, BEGIN)) {
        content->size = 0;
        return ARMOUR_MORE;
    }
    if (!text_starts_with(line, MORE)) {
        return text_equal(line, END) ? ARMOUR_END : ARMOUR_OTHER;
    }
    line += strlen(MORE);
    if (sodium_base642bin(bytes, sizeof bytes, line, strlen(line), NULL, &size, NULL, VARIANT) ==
        0) {
        buffer_add(content, bytes, size);
    }
    return ARMOUR_MORE;
}
