#include "similarity/side_by_side.h"

#include "base/encoding.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/markup.h"
#include "similarity/alignment.h"

struct showing {
    const struct program *programs[2];
    symbol_list symbols[2];
    size_t rows_left;
};

static const char *place_of(struct arena *arena, const struct showing *showing, size_t side,
                            const struct passage *passage) {
    struct extent extent = passage->sides[side];
    const char *path = showing->programs[side]->files.items[extent.file].path;
    return arena_format(arena, "%s:%d-%d", encoding_printable_line(arena, path), extent.first_line,
                        extent.last_line);
}

static void add_cell(struct buffer *out, const struct aligned_line *line) {
    if (line->number == 0) {
        markup(out, "<td class='absent'></td>\n");
        return;
    }
    markup(out, "<td%s><span data-line='%d'>%s</span></td>\n", line->matched ? " class=marked" : "",
           line->number, glyphs_line(out->arena, line->text, LONGEST_LINE));
}

static void add_passage(struct buffer *out, struct showing *showing, const struct passage *passage,
                        size_t number) {
    SCOPED_ARENA(scratch);
    markup(out,
           "<section id='passage-%zu'><h2><span>Passage %zu</span> <small><a href='#passages'>"
           "All passages</a></small></h2><table class='diff pair'><thead><tr>",
           number, number);
    for (size_t side = 0; side < 2; side++) {
        markup(out, "<th><b>%s</b> %s</th>", showing->programs[side]->id,
               place_of(scratch, showing, side, passage));
    }
    markup(out, "</tr></thead>\n");
    aligned_rows rows = alignment_of(scratch, showing->programs, showing->symbols, passage);
    size_t shown = 0;
    for (; shown < rows.count && showing->rows_left > 0; shown++, showing->rows_left--) {
        markup(out, "<tr>");
        add_cell(out, &rows.items[shown].sides[0]);
        add_cell(out, &rows.items[shown].sides[1]);
    }
    markup(out, "</table>");
    if (shown < rows.count) {
        markup(out, "<p class='soft'>Cut here: a page shows %d lines a side.</p>",
               MOST_LINES_A_SIDE);
    }
    markup(out, "</section>\n");
}

static void add_index(struct buffer *out, const struct showing *showing,
                      const passage_list *passages, size_t shown) {
    markup(out,
           "<section id='passages'><h2>%s, longest first</h2><p class='soft'>Shaded lines match. "
           "Comments, dead code, and code that was handed out or that much of the class shares do "
           "not count.</p><div class='scroll short'><table class='brief'><tr><th></th><th>%s</th>"
           "<th>%s</th></tr>\n",
           words_count(out->arena, passages->count, "passage"), showing->programs[0]->id,
           showing->programs[1]->id);
    for (size_t i = 0; i < shown; i++) {
        markup(
            out,
            "<tr><td><a href='#passage-%zu'>Passage&nbsp;%zu</a></td><td>%s</td><td>%s</td></tr>\n",
            i + 1, i + 1, place_of(out->arena, showing, 0, &passages->items[i]),
            place_of(out->arena, showing, 1, &passages->items[i]));
    }
    markup(out, "</table></div>");
    if (shown < passages->count) {
        markup(out, "<p class='soft'>Not shown: %s.</p>\n",
               words_count(out->arena, passages->count - shown, "shorter passage"));
    }
    markup(out, "</section>\n");
}

void side_by_side(struct buffer *out, const struct program *a, const struct program *b,
                  const passage_list *passages) {
    SCOPED_ARENA(scratch);
    struct showing showing = {.programs = {a, b}, .rows_left = MOST_LINES_A_SIDE};
    for (size_t side = 0; side < 2; side++) {
        showing.symbols[side] =
            symbols_read(scratch, &showing.programs[side]->files, SYMBOLS_LIVE, &(string_list){0});
    }
    struct buffer sections = {.arena = scratch};
    size_t shown = 0;
    for (; shown < passages->count && shown < MOST_PASSAGES && showing.rows_left > 0; shown++) {
        add_passage(&sections, &showing, &passages->items[shown], shown + 1);
    }
    add_index(out, &showing, passages, shown);
    buffer_add_text(out, buffer_text(&sections));
}
