#include "report/content/prose.h"

#include "base/encoding.h"
#include "report/render/glyphs.h"

enum {
    MOST_QUOTED_LINES = 30,
    MOST_QUOTED_COLUMNS = 240
};

void prose_add(struct prose *prose, struct block block) {
    VEC_PUSH(prose->arena, &prose->blocks, block);
}

void prose_say(struct prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    prose_text(prose, BLOCK_TEXT, NULL, arena_vformat(prose->arena, format, arguments));
    va_end(arguments);
}

void prose_text(struct prose *prose, enum block_kind kind, const char *label, const char *text) {
    if (text && *text) {
        prose_add(prose, (struct block){.kind = kind, .label = label, .text = text});
    }
}

void prose_quote(struct prose *prose, const char *label, struct bytes content) {
    struct buffer text = {.arena = prose->arena};
    struct bytes line;
    for (int i = 0; i < MOST_QUOTED_LINES && bytes_next_line(&content, &line); i++) {
        buffer_add_text(&text, glyphs_line(prose->arena, line, MOST_QUOTED_COLUMNS));
        buffer_add_char(&text, '\n');
    }
    if (content.size > 0) {
        label = arena_format(prose->arena, "%s (the first %d lines)", label, MOST_QUOTED_LINES);
    }
    prose_text(prose, BLOCK_QUOTE, label, buffer_text(&text));
}
