#include "review/highlight.h"

#include "base/paths.h"
#include "lexer/endings.h"
#include "lexer/lexer.h"

#include <string.h>

struct painter {
    struct bytes text;
    json_t *lines, *line;
    size_t done; /* bytes */
};

/* Adds all from `done` to `end` in one style. */
static void paint(struct painter *painter, size_t end, const char *style) {
    while (painter->done < end) {
        const char *start = painter->text.data + painter->done;
        const char *newline = memchr(start, '\n', end - painter->done);
        size_t size = newline ? (size_t)(newline - start) : end - painter->done;
        if (!painter->line) {
            painter->line = json_array();
            json_array_append_new(painter->lines, painter->line);
        }
        if (size > 0) {
            json_array_append_new(painter->line, json_string_nocheck(style));
            json_array_append_new(painter->line, json_stringn_nocheck(start, size));
        }
        painter->line = newline ? NULL : painter->line;
        painter->done += size + (newline != NULL);
    }
}

/* All that the lexer passes over between two tokens is white space or a comment. */
static void paint_gap(struct painter *painter, size_t start, size_t end) {
    const char *slash = end > start ? memchr(painter->text.data + start, '/', end - start) : NULL;
    if (slash) {
        paint(painter, (size_t)(slash - painter->text.data), "");
        paint(painter, end, "comment");
    }
}

/* NULL for plain text. */
static const char *style_of(const token_list *tokens, const struct token *token,
                            enum lexer_dialect dialect) {
    if (token->in_directive && token->kind != TOKEN_OTHER &&
        (token->starts_line || (token > tokens->items && token[-1].starts_line))) {
        return "directive";
    }
    if (token->kind == TOKEN_WORD) {
        return lexer_is_keyword(token->text, dialect) ? "keyword" : NULL;
    }
    return token->kind == TOKEN_PUNCTUATOR || token->kind == TOKEN_OTHER ? NULL : "literal";
}

json_t *highlight_lines(const char *name, struct bytes text) {
    SCOPED_ARENA(arena);
    struct painter painter = {.text = text, .lines = json_array()};
    if (ending_is_code(name)) {
        enum lexer_dialect dialect = text_equal(path_ending(name), ".c") ? LEXER_C : LEXER_CXX;
        token_list tokens = lexer_read(arena, text, dialect);
        size_t end = 0;
        VEC_EACH (token, &tokens) {
            const char *style = style_of(&tokens, token, dialect);
            paint_gap(&painter, end, token->offset);
            end = token->offset + token->size;
            if (style) {
                paint(&painter, token->offset, "");
                paint(&painter, end, style);
            }
        }
        paint_gap(&painter, end, text.size);
    }
    paint(&painter, text.size, "");
    return painter.lines;
}
