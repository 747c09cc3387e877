#include "report/content/prose.h"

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

void prose_item(struct prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    prose_text(prose, BLOCK_ITEM, NULL, arena_vformat(prose->arena, format, arguments));
    va_end(arguments);
}

void prose_rest(struct prose *prose, size_t count, size_t shown) {
    if (count > shown) {
        prose_item(prose, "and %zu more", count - shown);
    }
}
