#include "sheets/table.h"

#include "base/encoding.h"
#include "sheets/csv.h"

#include <string.h>

struct table table_new(const char *path) {
    return (struct table){
        .path = path, .encoding = "UTF-8", .preamble = "", .separator = ',', .line_end = "\n"};
}

static void add_row_text(struct buffer *text, const struct row *row, char separator) {
    VEC_EACH (cell, &row->cells) {
        if (cell != row->cells.items) {
            buffer_add_char(text, separator);
        }
        buffer_add_text(text, cell->raw);
    }
    buffer_add_text(text, row->ending);
}

/* If the table's encoding cannot hold it, gives false, and UTF-8 with a byte-order mark. */
static bool encode(struct arena *arena, const struct table *table, struct bytes *content) {
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "\uFEFF");
    size_t skipped = table->byte_order_mark ? 0 : text.size;
    buffer_add_text(&text, table->preamble);
    VEC_EACH (row, &table->rows) {
        add_row_text(&text, row, table->separator);
    }
    *content = buffer_bytes(&text);
    return encoding_convert(arena, (struct bytes){text.data + skipped, text.size - skipped},
                            "UTF-8", table->encoding, content);
}

struct bytes table_bytes(struct arena *arena, const struct table *table) {
    struct bytes content;
    encode(arena, table, &content);
    return content;
}

bool table_fits_encoding(const struct table *table) {
    SCOPED_ARENA(arena);
    return encode(arena, table, &(struct bytes){0});
}

static size_t blank_size(const char *text, size_t size, bool at_end) {
    static const char *const blanks[] = {" ",      "\t",     "\r",     "\n",    "\u00A0",
                                         "\u202F", "\u200B", "\u3000", "\uFEFF"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        size_t blank = strlen(blanks[i]);
        if (blank <= size && memcmp(at_end ? text + size - blank : text, blanks[i], blank) == 0) {
            return blank;
        }
    }
    return 0;
}

const char *table_cell_value(struct arena *arena, const char *text, size_t size) {
    for (size_t blank; (blank = blank_size(text, size, false)) > 0; size -= blank) {
        text += blank;
    }
    for (size_t blank; (blank = blank_size(text, size, true)) > 0;) {
        size -= blank;
    }
    if (size >= 3 && text[0] == '=' && text[1] == '"' &&
        memchr(text + 2, '"', size - 2) == text + size - 1) {
        return arena_copy(arena, text + 2, size - 3);
    }
    return size > 0 ? arena_copy(arena, text, size) : "";
}

size_t table_width(const struct table *table, size_t row) {
    return row < table->rows.count ? table->rows.items[row].cells.count : 0;
}

const char *table_text(const struct table *table, size_t row, size_t column) {
    return column < table_width(table, row) ? table->rows.items[row].cells.items[column].text : "";
}

size_t table_filled(const struct table *table, size_t row) {
    size_t filled = 0;
    for (size_t column = 0; column < table_width(table, row); column++) {
        filled += *table_text(table, row, column) != '\0';
    }
    return filled;
}

void table_put(struct arena *arena, struct table *table, size_t row, size_t column,
               const char *text) {
    struct row *target = &table->rows.items[row];
    while (target->cells.count <= column) {
        VEC_PUSH(arena, &target->cells, (struct cell){"", ""});
    }
    struct cell *cell = &target->cells.items[column];
    if (text_equal(cell->text, text)) {
        return;
    }
    bool bare_decimal = table->separator != ',' && !text[strspn(text, "0123456789,")];
    bool was_quoted = cell->raw[0] == '"';
    cell->raw = bare_decimal && !was_quoted ? text : csv_quote(arena, text, was_quoted);
    cell->text = text;
}

size_t table_add_row(struct arena *arena, struct table *table) {
    size_t index = table->rows.count;
    while (index > 0 && table_filled(table, index - 1) == 0) {
        index--;
    }
    if (index == table->rows.count) {
        VEC_PUSH(arena, &table->rows, (struct row){.ending = table->line_end});
    }
    if (index > 0 && !strpbrk(table->rows.items[index - 1].ending, "\r\n")) {
        table->rows.items[index - 1].ending = table->line_end;
    }
    return index;
}
