#include "report/render/plain.h"

#include "base/encoding.h"
#include "report/render/glyphs.h"

#include <string.h>

static void add_lines(struct buffer *text, const char *first, const char *later,
                      const char *lines) {
    struct bytes line;
    for (struct bytes rest = bytes_of(lines); bytes_next_line(&rest, &line); first = later) {
        buffer_add_text(text, first);
        buffer_add(text, line.data, line.size);
        buffer_add_char(text, '\n');
    }
}

static const char *heading(struct arena *arena, const struct block *block) {
    return block->label ? arena_format(arena, "%s: %s", block->text, block->label) : block->text;
}

static const char *with_marks(struct arena *arena, const struct block *block) {
    return block->label ? arena_format(arena, "%s (%s)", block->text, block->label) : block->text;
}

static void add_underlined(struct buffer *text, const char *line, char rule) {
    add_lines(text, "", "", line);
    for (size_t i = glyphs_width(line); i > 0; i--) {
        buffer_add_char(text, rule);
    }
    buffer_add_char(text, '\n');
}

static void add_title(struct buffer *text, const struct block *block) {
    add_lines(text, "", "", block->label ? block->label : "");
    add_underlined(text, block->text, '=');
}

static void add_section(struct buffer *text, const struct block *block) {
    buffer_add_text(text, "\n\n");
    add_underlined(text, heading(text->arena, block), '-');
}

static void add_topic(struct buffer *text, const struct block *block) {
    add_lines(text, "\n* ", "* ", with_marks(text->arena, block));
}

static void add_paragraph(struct buffer *text, const struct block *block) {
    const char *lead = block->label ? arena_format(text->arena, "  %s: ", block->label) : "  ";
    add_lines(text, lead, "  | ", block->text);
}

static void add_item(struct buffer *text, const struct block *block) {
    add_lines(text, "  - ", "  | ", block->text);
}

static void add_lead(struct buffer *text, const struct block *block) {
    add_lines(text, arena_format(text->arena, "  %d. ", block->anchor), "  | ",
              with_marks(text->arena, block));
    add_lines(text, "     ", "  | ", block->detail);
}

static void add_foot(struct buffer *text, const struct block *block) {
    add_lines(text, "\n", "", block->text);
}

/* A margin would be copied into a here-document, so commands that have one have no margin. */
static void add_quote(struct buffer *text, const struct block *block) {
    const char *margin = block->kind != BLOCK_COMMANDS       ? "    │ "
                         : strstr(block->text, " <<'EOF'\n") ? ""
                                                             : "      ";
    buffer_format(text, "  %s:\n", block->label);
    add_lines(text, margin, margin, block->text);
}

static void add_source(struct buffer *text, const struct block *block) {
    buffer_format(text, "  %s:\n", block->label);
    struct bytes rest = bytes_of(block->text);
    struct bytes line;
    for (int number = block->first_line; bytes_next_line(&rest, &line); number++) {
        buffer_format(text, "  %c %4d | %.*s\n", number == block->marked_line ? '>' : ' ', number,
                      (int)line.size, line.data);
    }
}

static void add_table(struct buffer *text, const struct block *block) {
    buffer_add_char(text, '\n');
    grid_lay_out(text, &block->table, "  ", false);
}

static const char *side(struct arena *arena, const char *line) {
    return !line    ? "(nothing: it ends before this line)"
           : !*line ? "(an empty line)"
                    : glyphs_visible(arena, bytes_of(line));
}

static void add_difference(struct buffer *text, const struct block *block) {
    const struct difference *difference = block->difference;
    struct arena *arena = text->arena;
    buffer_format(text, "    expected: %s\n    yours:    %s\n", side(arena, difference->expected),
                  side(arena, difference->got));
    if (difference->expected && difference->got && difference->column > 0) {
        struct bytes before = bytes_of(difference->got);
        before.size = glyphs_prefix(before, (size_t)difference->column - 1);
        buffer_format(text, "              %*s^\n",
                      (int)glyphs_width(glyphs_visible(arena, before)), "");
    }
}

static void (*const renderers[BLOCK_KIND_COUNT])(struct buffer *, const struct block *) = {
    [BLOCK_TITLE] = add_title,           [BLOCK_SECTION] = add_section, [BLOCK_TOPIC] = add_topic,
    [BLOCK_TEXT] = add_paragraph,        [BLOCK_ITEM] = add_item,       [BLOCK_QUOTE] = add_quote,
    [BLOCK_COMMANDS] = add_quote,        [BLOCK_SOURCE] = add_source,   [BLOCK_TABLE] = add_table,
    [BLOCK_DIFFERENCE] = add_difference, [BLOCK_LEAD] = add_lead,       [BLOCK_FOOT] = add_foot,
};

const char *plain_prose(struct arena *arena, const struct prose *prose) {
    SCOPED_ARENA(scratch);
    struct buffer text = {.arena = scratch};
    VEC_EACH (block, &prose->blocks) {
        if (renderers[block->kind]) {
            renderers[block->kind](&text, block);
        }
    }
    return plain_disarm(arena, encoding_printable(scratch, buffer_bytes(&text)));
}

/* The runner trims Unicode blanks too, so anything but visible ASCII is passed over. */
static size_t leading_blanks(struct bytes line) {
    size_t size = 0;
    while (size < line.size &&
           ((unsigned char)line.data[size] <= ' ' || (unsigned char)line.data[size] >= 0x80)) {
        size++;
    }
    return size;
}

const char *plain_disarm(struct arena *arena, const char *text) {
    SCOPED_ARENA(scratch);
    struct buffer safe = {.arena = arena};
    struct bytes line;
    for (struct bytes rest = bytes_of(text_replace(scratch, text, "##[", "## ["));
         bytes_next_line(&rest, &line);) {
        if (text_starts_with(line.data + leading_blanks(line), "::")) {
            buffer_add_text(&safe, "| ");
        }
        buffer_add(&safe, line.data, (size_t)(rest.data - line.data));
    }
    return buffer_text(&safe);
}
