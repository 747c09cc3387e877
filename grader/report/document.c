#include "report/document.h"

#include "base/encoding.h"
#include "report/glyphs.h"

enum {
    MOST_QUOTED_LINES = 30,
    MOST_QUOTED_COLUMNS = 240
};

void document_add(struct document *document, struct block block) {
    VEC_PUSH(document->arena, &document->blocks, block);
}

void document_say(struct document *document, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    document_text(document, BLOCK_TEXT, NULL, arena_vformat(document->arena, format, arguments));
    va_end(arguments);
}

void document_text(struct document *document, enum block_kind kind, const char *label,
                   const char *text) {
    if (text && *text) {
        document_add(document, (struct block){.kind = kind, .label = label, .text = text});
    }
}

void document_quote(struct document *document, const char *label, struct bytes content) {
    struct buffer text = {.arena = document->arena};
    struct bytes line;
    for (int i = 0; i < MOST_QUOTED_LINES && bytes_next_line(&content, &line); i++) {
        buffer_add_text(&text, glyphs_line(document->arena, line, MOST_QUOTED_COLUMNS));
        buffer_add_char(&text, '\n');
    }
    if (content.size > 0) {
        label = arena_format(document->arena, "%s (the first %d lines)", label, MOST_QUOTED_LINES);
    }
    document_text(document, BLOCK_QUOTE, label, buffer_text(&text));
}
