#include "similarity/side_by_side.h"

#include "base/encoding.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/markup.h"

struct side {
    size_t which; /* 0 or 1 */
    const struct program *program;
    int lines_left;
};

static bool is_matched(const struct passage *passage, size_t which, int line) {
    VEC_EACH (match, &passage->matches) {
        if (match->sides[which].first_line <= line && line <= match->sides[which].last_line) {
            return true;
        }
    }
    return false;
}

static void add_side(struct buffer *out, struct side *side, const struct passage *passage) {
    SCOPED_ARENA(scratch);
    struct extent extent = passage->sides[side->which];
    const struct file *file = &side->program->files.items[extent.file];
    markup(out, "<figure><figcaption><b>%s</b> %s:%d-%d</figcaption><pre class='source'>",
           side->program->id, encoding_printable_line(scratch, file->path), extent.first_line,
           extent.last_line);
    struct bytes rest = file->content;
    struct bytes line;
    for (int number = 1; number <= extent.last_line && bytes_next_line(&rest, &line); number++) {
        if (number < extent.first_line) {
            continue;
        }
        if (side->lines_left-- <= 0) {
            markup(out, "<span class='remark'>Cut here: a page shows %d lines a side.</span>",
                   MOST_LINES_A_SIDE);
            break;
        }
        markup(out, "<span data-line='%d' class='%s'>%s\n</span>", number,
               is_matched(passage, side->which, number) ? "marked" : "",
               glyphs_line(scratch, line, LONGEST_LINE));
    }
    markup(out, "</pre></figure>\n");
}

void side_by_side(struct buffer *out, const struct program *a, const struct program *b,
                  const passage_list *passages) {
    struct side left = {0, a, MOST_LINES_A_SIDE};
    struct side right = {1, b, MOST_LINES_A_SIDE};
    markup(out,
           "<section><h2>%s, longest first</h2><p class='soft'>Shaded lines match. Code that "
           "was handed out, or that much of the class shares, does not count.</p>\n",
           words_count(out->arena, passages->count, "passage"));
    size_t shown = 0;
    for (; shown < passages->count && shown < MOST_PASSAGES && left.lines_left > 0 &&
           right.lines_left > 0;
         shown++) {
        markup(out, "<div class='columns'>");
        add_side(out, &left, &passages->items[shown]);
        add_side(out, &right, &passages->items[shown]);
        markup(out, "</div>\n");
    }
    if (shown < passages->count) {
        markup(out, "<p class='soft'>Not shown: %s.</p>\n",
               words_count(out->arena, passages->count - shown, "shorter passage"));
    }
    markup(out, "</section>\n");
}
