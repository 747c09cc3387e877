#include "sheets/sheet_layout.h"

#include "sheets/cells.h"

#define ID_HEADINGS                                                                                \
    "id|student id|identifier|user id|student number|student no|id number|matriculation number|"   \
    "matrikelnummer|sid|netid|username|user name|login|sis user id|sis login id|integration id|"   \
    "display id|participant id|github username|email|email address"

enum {
    FEWEST_PLATFORM_COLUMNS = 3
};

static struct layout empty_layout(const struct platform *platform, size_t heading_row) {
    return (struct layout){.platform = platform,
                           .heading_row = heading_row,
                           .id = NO_COLUMN,
                           .name = NO_COLUMN,
                           .last_name = NO_COLUMN,
                           .grade = NO_COLUMN,
                           .maximum = NO_COLUMN,
                           .changeable = NO_COLUMN,
                           .handed_in = NO_COLUMN,
                           .due = NO_COLUMN,
                           .status = NO_COLUMN,
                           .group = NO_COLUMN};
}

size_t sheet_next_filled_row(const struct table *table, size_t row) {
    do {
        row++;
    } while (row < table->rows.count && table_filled(table, row) == 0);
    return row;
}

bool sheet_all_below(const struct table *table, size_t row, size_t column,
                     bool (*test)(const char *)) {
    size_t passed = 0;
    for (; (row = sheet_next_filled_row(table, row)) < table->rows.count; passed++) {
        if (!test(table_text(table, row, column))) {
            return false;
        }
    }
    return passed > 0;
}

bool sheet_is_number_or_blank(const char *text) {
    double number;
    return !*text || cell_number(text, &number);
}

static void add_named_aliases(struct arena *arena, const struct table *table,
                              struct layout *layout) {
    string_list names = text_split(arena, ID_HEADINGS, "|");
    VEC_EACH (name, &names) {
        size_t column = heading_find(table, layout->heading_row, *name);
        if (column != NO_COLUMN && column != layout->id) {
            VEC_PUSH(arena, &layout->aliases, column);
        }
    }
}

void sheet_add_aliases(struct arena *arena, size_t first, size_t end, struct layout *layout) {
    for (size_t column = first; column < end; column++) {
        VEC_PUSH(arena, &layout->aliases, column);
    }
}

size_t sheet_left_edge(const struct table *table, size_t row) {
    size_t column = 0;
    while (column < table_width(table, row) && !*table_text(table, row, column)) {
        column++;
    }
    return column;
}

static struct layout plain_layout(struct arena *arena, const struct table *table) {
    size_t row = heading_row(table, ID_HEADINGS);
    struct layout layout = empty_layout(NULL, row);
    if (row == NO_ROW) {
        layout.id = 0;
        layout.name = 1;
        return layout;
    }
    layout.id = heading_find(table, row, ID_HEADINGS);
    layout.name = heading_find(table, row, "first name|given name|forename");
    layout.last_name = heading_find(table, row, "last name|surname|family name");
    if (layout.name == NO_COLUMN) {
        layout.name = heading_find(table, row, "name|full name|student name|student");
    }
    add_named_aliases(arena, table, &layout);
    return layout;
}

static bool fits(struct arena *arena, const struct platform *platform, bool by_name,
                 const struct table *table, struct layout *layout) {
    __typeof__(platform->by_name) test = by_name ? platform->by_name : platform->by_shape;
    for (size_t row = 0; test && row < table->rows.count && row < HEADINGS_WITHIN_ROWS; row++) {
        *layout = empty_layout(platform, row);
        if (table_filled(table, row) >= FEWEST_PLATFORM_COLUMNS && test(arena, table, layout)) {
            if (layout->aliases.count == 0) {
                add_named_aliases(arena, table, layout);
            }
            return true;
        }
    }
    return false;
}

struct layout sheet_layout_recognise(struct arena *arena, platform_table platforms,
                                     const struct table *table) {
    struct layout layout;
    for (int pass = 0; pass < 2; pass++) {
        for (platform_table platform = platforms; *platform; platform++) {
            if (fits(arena, *platform, pass == 0, table, &layout)) {
                return layout;
            }
        }
    }
    return plain_layout(arena, table);
}
