#include "report/render/grid.h"

#include "base/encoding.h"
#include "report/render/glyphs.h"

#include <string.h>

/* One very long cell overflows its own row instead of pushing every row off the screen. */
enum {
    WIDEST_COLUMN = 48
};

static const char *const tone_escapes[TONE_COUNT] = {NULL, "\033[32m", "\033[33m", "\033[31m"};

void grid_add(struct arena *arena, struct grid *table, enum tone tone, string_list cells) {
    for (size_t i = 0; i < cells.count; i++) {
        cells.items[i] = encoding_printable_line(arena, cells.items[i]);
    }
    VEC_PUSH(arena, &table->rows, (struct grid_row){cells, tone});
}

static size_t *column_widths(struct arena *arena, const struct grid *table) {
    size_t *widths = ARENA_NEW(arena, size_t, strlen(table->align));
    VEC_EACH (row, &table->rows) {
        for (size_t i = 0; i < row->cells.count; i++) {
            size_t width = glyphs_width(row->cells.items[i]);
            widths[i] = width > widths[i] && width <= WIDEST_COLUMN ? width : widths[i];
        }
    }
    return widths;
}

static void add_row(struct buffer *text, const struct grid_row *row, const char *align,
                    const size_t *widths, bool colour) {
    int owed = 0; /* blanks are written only when something follows them */
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        size_t width = glyphs_width(cell);
        int spare = width < widths[i] ? (int)(widths[i] - width) : 0;
        const char *escape = colour && i + 1 == row->cells.count ? tone_escapes[row->tone] : NULL;
        owed += align[i] == 'r' ? spare : 0;
        if (*cell) {
            buffer_format(text, "%*s%s%s%s", owed, "", escape ? escape : "", cell,
                          escape ? "\033[0m" : "");
            owed = 0;
        }
        owed += 2 + (align[i] == 'r' ? 0 : spare);
    }
    buffer_add_char(text, '\n');
}

void grid_lay_out(struct buffer *text, const struct grid *table, const char *indent, bool colour) {
    SCOPED_ARENA(scratch);
    const size_t *widths = column_widths(scratch, table);
    VEC_EACH (row, &table->rows) {
        buffer_add_text(text, indent);
        add_row(text, row, table->align, widths, colour);
    }
}
