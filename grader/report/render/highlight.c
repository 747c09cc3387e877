#include "report/render/highlight.h"

#include "base/paths.h"
#include "lexer/endings.h"
#include "lexer/lexer.h"

#include <string.h>

struct painter {
    struct arena *arena;
    struct bytes text;
    code_line_list lines;
    size_t done; /* bytes */
};

/* Adds all from `done` to `end` in one style. */
static void paint(struct painter *painter, size_t end, enum code_style style) {
    while (painter->done < end) {
        const char *start = painter->text.data + painter->done;
        const char *newline = memchr(start, '\n', end - painter->done);
        size_t size = newline ? (size_t)(newline - start) : end - painter->done;
        if (painter->done == 0 || start[-1] == '\n') {
            VEC_PUSH(painter->arena, &painter->lines, (code_line){0});
        }
        if (size > 0) {
            code_line *line = VEC_LAST(&painter->lines);
            VEC_PUSH(painter->arena, line, (struct code_piece){style, {start, size}});
        }
        painter->done += size + (newline != NULL);
    }
}

/* All that the lexer passes over between two tokens is white space or a comment. */
static void paint_gap(struct painter *painter, size_t start, size_t end) {
    const char *slash = end > start ? memchr(painter->text.data + start, '/', end - start) : NULL;
    if (slash) {
        paint(painter, (size_t)(slash - painter->text.data), CODE_PLAIN);
        paint(painter, end, CODE_COMMENT);
    }
}

static enum code_style style_of(const token_list *tokens, const struct token *token,
                                enum lexer_dialect dialect) {
    if (token->in_directive && token->kind != TOKEN_OTHER &&
        (token->starts_line || (token > tokens->items && token[-1].starts_line))) {
        return CODE_DIRECTIVE;
    }
    if (token->kind == TOKEN_WORD) {
        return lexer_is_keyword(token->text, dialect) ? CODE_KEYWORD : CODE_PLAIN;
    }
    return token->kind == TOKEN_PUNCTUATOR || token->kind == TOKEN_OTHER ? CODE_PLAIN
                                                                         : CODE_LITERAL;
}

code_line_list highlight_lines(struct arena *arena, const char *name, struct bytes text) {
    SCOPED_ARENA(scratch);
    struct painter painter = {arena, text, .done = 0};
    if (ending_is_code(name)) {
        enum lexer_dialect dialect = text_equal(path_ending(name), ".c") ? LEXER_C : LEXER_CXX;
        token_list tokens = lexer_read(scratch, text, dialect);
        size_t end = 0;
        VEC_EACH (token, &tokens) {
            enum code_style style = style_of(&tokens, token, dialect);
            paint_gap(&painter, end, token->offset);
            end = token->offset + token->size;
            if (style != CODE_PLAIN) {
                paint(&painter, token->offset, CODE_PLAIN);
                paint(&painter, end, style);
            }
        }
        paint_gap(&painter, end, text.size);
    }
    paint(&painter, text.size, CODE_PLAIN);
    return painter.lines;
}
