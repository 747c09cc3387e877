#include "report/render/html_diff.h"

#include "base/encoding.h"
#include "report/render/glyphs.h"
#include "report/render/markup.h"

enum {
    MOST_CHARACTERS = 200
};

static void add_drawn(struct buffer *out, struct bytes text) {
    SCOPED_ARENA(scratch);
    for (struct bytes rest = text; rest.size > 0;) {
        uint32_t code = 0;
        size_t size = utf8_next(rest, &code);
        const char *stand_in = size > 0 ? glyphs_stand_in(scratch, code) : NULL;
        size += size == 0;
        if (stand_in) {
            markup(out, "<i>%s</i>", stand_in);
        } else {
            markup_text(out, (struct bytes){rest.data, size});
        }
        rest = (struct bytes){rest.data + size, rest.size - size};
    }
}

/* Marks what lies between the start and the end that the two lines share. */
static void add_marked(struct buffer *out, struct bytes line, struct bytes other) {
    size_t shortest = line.size < other.size ? line.size : other.size;
    size_t start = 0;
    size_t tail = 0;
    while (start < shortest && line.data[start] == other.data[start]) {
        start++;
    }
    while (start + tail < shortest &&
           line.data[line.size - 1 - tail] == other.data[other.size - 1 - tail]) {
        tail++;
    }
    size_t end = line.size - tail;
    while (start > 0 && utf8_continues(line, start)) {
        start--;
    }
    while (utf8_continues(line, end)) {
        end++;
    }
    add_drawn(out, (struct bytes){line.data, start});
    markup(out, "<mark>");
    add_drawn(out, (struct bytes){line.data + start, end - start});
    markup(out, "</mark>");
    add_drawn(out, (struct bytes){line.data + end, line.size - end});
}

static void add_difference_row(struct buffer *out, const char *label, const char *style,
                               const char *line, const char *other) {
    markup(out, "<tr><th>%s</th><td class='%s'>", label, style);
    if (line && *line) {
        add_marked(out, bytes_of(line), bytes_of(other ? other : ""));
    } else {
        markup(out, "<em>%s</em>", line ? "an empty line" : "nothing: it ends before this line");
    }
    markup(out, "</td></tr>");
}

void html_difference(struct buffer *out, const struct difference *difference, const char *whose) {
    markup(out, "<table class='diff first'>");
    add_difference_row(out, "Expected", "expected", difference->expected, difference->got);
    add_difference_row(out, whose, "got", difference->got, difference->expected);
    markup(out, "</table>\n");
}

static struct bytes cut(struct bytes line) {
    return (struct bytes){line.size > 0 ? line.data : "", glyphs_prefix(line, MOST_CHARACTERS)};
}

static void add_side(struct buffer *out, const char *style, const struct diff_line *line,
                     const struct diff_line *other, bool same) {
    if (line->number == 0) {
        markup(out, "<th></th><td class='absent'></td>");
        return;
    }
    struct bytes shown = cut(line->text);
    markup(out, "<th>%d</th><td class='%s'>", line->number, same ? "" : style);
    if (same) {
        add_drawn(out, shown);
    } else {
        add_marked(out, shown, cut(other->text));
    }
    markup(out, "%s", shown.size < line->text.size ? "…" : "");
    if (line->unended) {
        markup(out, " <em>no newline at the end</em>");
    }
    markup(out, "</td>");
}

void html_diff(struct buffer *out, const struct diff *diff) {
    if (diff->rows.count < 2) {
        return;
    }
    markup(out, "<div class='scroll'><table class='diff'><thead><tr><th></th><th>Expected</th>"
                "<th></th><th>Yours</th></tr></thead>\n");
    VEC_EACH (row, &diff->rows) {
        markup(out, "<tr>");
        add_side(out, "expected", &row->expected, &row->got, row->same);
        add_side(out, "got", &row->got, &row->expected, row->same);
        markup(out, "</tr>\n");
    }
    if (diff->more) {
        markup(out, "<tr><th></th><td colspan='3'><em>later lines are not shown</em></td></tr>");
    }
    markup(out, "</table></div>\n");
}
