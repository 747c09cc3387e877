#include "report/render/glyphs.h"

#include "base/encoding.h"

#include <locale.h>
#include <wchar.h>

/* Takes one character off `rest`. An invalid byte reads as U+FFFD. */
static uint32_t take(struct bytes *rest) {
    uint32_t code = 0;
    size_t size = utf8_next(*rest, &code);
    size_t taken = size > 0 ? size : 1;
    *rest = (struct bytes){rest->data + taken, rest->size - taken};
    return size > 0 ? code : 0xFFFD;
}

/* wcwidth knows Unicode only in a UTF-8 locale, which the user's may not be. */
static size_t unicode_width(struct bytes rest) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    size_t width = 0;
    while (rest.size > 0) {
        int columns = wcwidth((wchar_t)take(&rest));
        width += columns < 0 ? 1 : (size_t)columns;
    }
    uselocale(before);
    if (utf8) {
        freelocale(utf8);
    }
    return width;
}

size_t glyphs_width(const char *text) {
    size_t ascii = 0;
    while (text[ascii] && (unsigned char)text[ascii] < 0x80) {
        ascii++;
    }
    return ascii + (text[ascii] ? unicode_width(bytes_of(text + ascii)) : 0);
}

size_t glyphs_prefix(struct bytes text, size_t count) {
    struct bytes rest = text;
    for (; count > 0 && rest.size > 0; count--) {
        take(&rest);
    }
    return text.size - rest.size;
}

const char *glyphs_line(struct arena *arena, struct bytes line, size_t most) {
    line.size -= line.size > 0 && line.data[line.size - 1] == '\r';
    struct bytes shown = {line.data, line.size > most ? glyphs_prefix(line, most) : line.size};
    const char *text = encoding_printable(arena, shown);
    return shown.size < line.size ? arena_format(arena, "%s…", text) : text;
}

const char *glyphs_stand_in(struct arena *arena, uint32_t code) {
    if (code == ' ' || code == '\t') {
        return code == ' ' ? "·" : "→";
    }
    bool blank = code == 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) ||
                 code == 0x202F || (code >= 0x205F && code <= 0x2064) || code == 0x3000;
    return blank ? arena_format(arena, "<U+%04X>", (unsigned)code) : NULL;
}

const char *glyphs_visible(struct arena *arena, struct bytes text) {
    struct buffer visible = {.arena = arena};
    for (struct bytes rest = bytes_of(encoding_printable(arena, text)); rest.size > 0;) {
        const char *start = rest.data;
        const char *stand_in = glyphs_stand_in(arena, take(&rest));
        if (stand_in) {
            buffer_add_text(&visible, stand_in);
        } else {
            buffer_add(&visible, start, (size_t)(rest.data - start));
        }
    }
    return buffer_text(&visible);
}
