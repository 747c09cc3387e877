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

struct bytes table_bytes(struct arena *arena, const struct table *table) {
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "\uFEFF");
    size_t skipped = table->byte_order_mark ? 0 : text.size;
    buffer_add_text(&text, table->preamble);
    VEC_EACH (row, &table->rows) {
        add_row_text(&text, row, table->separator);
    }
    struct bytes content = buffer_bytes(&text);
    encoding_convert(arena, (struct bytes){text.data + skipped, text.size - skipped}, "UTF-8",
                     table->encoding, &content);
    return content;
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
