/* Source as lines of coloured pieces. */
#ifndef REPORT_RENDER_HIGHLIGHT_H
#define REPORT_RENDER_HIGHLIGHT_H

#include "base/buffer.h"
#include "base/vec.h"

enum code_style {
    CODE_PLAIN,
    CODE_KEYWORD,
    CODE_LITERAL,
    CODE_DIRECTIVE,
    CODE_COMMENT
};

struct code_piece {
    enum code_style style;
    struct bytes text; /* within the source, and with no newline */
};
typedef VEC(struct code_piece) code_line;
typedef VEC(code_line) code_line_list;

/* `text` is valid UTF-8, and is coloured only if `name` is that of C or C++. */
code_line_list highlight_lines(struct arena *arena, const char *name, struct bytes text);

#endif
