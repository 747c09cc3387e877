#include "sheets/marks.h"

#include "sheets/cells.h"
#include "sheets/ids.h"

#include <string.h>

#define ID_HEADINGS "id|student id"

struct loader {
    struct arena *arena;
    const struct assignment *assignment;
    struct marks_sheet *sheet;
    struct faults *faults;
};

static const char *title_key(struct arena *arena, const char *heading) {
    return heading_key(arena, heading_title(arena, heading));
}

/* Items such as "q1.1" and "q11" are told apart only by their exact spelling. */
static bool key_is_shared(const struct loader *loader, const char *key) {
    SCOPED_ARENA(arena);
    size_t count = 0;
    VEC_EACH (item, &loader->assignment->manual) {
        count += text_equal(heading_key(arena, item->name), key);
    }
    return count > 1;
}

static void find_place(const struct loader *loader, const string_list *keys, size_t column) {
    struct marks_sheet *sheet = loader->sheet;
    const char *name = column_name(loader->arena, loader->assignment, column);
    const char *key = heading_key(loader->arena, name);
    bool exact = key_is_shared(loader, key);
    for (size_t place = 0; place < keys->count; place++) {
        const char *heading = table_text(&sheet->table, sheet->heading_row, place);
        if (!text_equal(keys->items[place], key) ||
            (exact && !text_equal(heading_title(loader->arena, heading), name))) {
            continue;
        }
        if (sheet->places[column] != NO_COLUMN) {
            fault_add(loader->faults, sheet->table.path, sheet->heading_row,
                      "two columns are headed '%s'", name);
        }
        sheet->places[column] = place;
    }
}

string_list marks_sheet_other_headings(struct arena *arena, const struct marks_sheet *sheet,
                                       const struct assignment *assignment) {
    string_list headings = {0};
    for (size_t place = 0; place < table_width(&sheet->table, sheet->heading_row); place++) {
        const char *heading = table_text(&sheet->table, sheet->heading_row, place);
        bool known = !*heading;
        for (size_t column = 0; column < column_count(assignment); column++) {
            known |= sheet->places[column] == place;
        }
        if (!known) {
            VEC_PUSH(arena, &headings, heading);
        }
    }
    return headings;
}

/* Whether one letter added, dropped or changed, or two swapped, turn one word into the other. */
static bool one_slip_apart(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    if (!*a || !*b) {
        return strlen(a) + strlen(b) == 1;
    }
    bool swapped = a[0] == b[1] && a[1] == b[0] && text_equal(a + 2, b + 2);
    return swapped || text_equal(a + 1, b) || text_equal(a, b + 1) || text_equal(a + 1, b + 1);
}

/* Other columns are the person's own, but entries under "overide" must not go unread. */
static void check_misspelt(const struct loader *loader) {
    struct arena *arena = loader->arena;
    const struct marks_sheet *sheet = loader->sheet;
    string_list others = marks_sheet_other_headings(arena, sheet, loader->assignment);
    for (size_t column = COLUMN_FIRST_ENTRY; column < column_count(loader->assignment); column++) {
        const char *name = column_name(arena, loader->assignment, column);
        VEC_EACH (other, &others) {
            if (sheet->places[column] == NO_COLUMN &&
                one_slip_apart(title_key(arena, *other), heading_key(arena, name))) {
                fault_add(loader->faults, sheet->table.path, sheet->heading_row,
                          "the column %s would not be read; head it '%s', or add that column too",
                          fault_quote(loader->arena, *other), name);
            }
        }
    }
}

/* An item that the rubric has renamed would otherwise lose its deductions without a word. */
static void check_orphans(const struct loader *loader) {
    string_list others =
        marks_sheet_other_headings(loader->arena, loader->sheet, loader->assignment);
    VEC_EACH (other, &others) {
        if (column_heading_is_an_items(*other)) {
            fault_add(loader->faults, loader->sheet->table.path, loader->sheet->heading_row,
                      "the rubric has no item for the column %s; rename the column, or to keep it "
                      "unread remove the part in brackets",
                      fault_quote(loader->arena, *other));
        }
    }
}

static void find_places(const struct loader *loader) {
    struct marks_sheet *sheet = loader->sheet;
    string_list keys = {0};
    for (size_t place = 0; place < table_width(&sheet->table, sheet->heading_row); place++) {
        const char *heading = table_text(&sheet->table, sheet->heading_row, place);
        VEC_PUSH(loader->arena, &keys, title_key(loader->arena, heading));
    }
    for (size_t column = 0; column < column_count(loader->assignment); column++) {
        find_place(loader, &keys, column);
    }
    sheet->places[COLUMN_ID] = heading_find(&sheet->table, sheet->heading_row, ID_HEADINGS);
    check_misspelt(loader);
    check_orphans(loader);
}

static const char *cell_text(const struct marks_sheet *sheet, size_t row, size_t column) {
    return table_text(&sheet->table, row, sheet->places[column]);
}

static bool is_default(const char *id) {
    return strcasecmp(id, MARKS_DEFAULT_ID) == 0;
}

static void read_entry(const struct loader *loader, struct marks_row *row, size_t column) {
    const char *text = cell_text(loader->sheet, row->row, column);
    if (!*text || text_equal(text, "-")) {
        return;
    }
    struct entry *entry = &row->entries[column];
    *entry = (struct entry){.written = text, .path = loader->sheet->table.path, .row = row->row};
    const char *fault = entry_parse(loader->arena, loader->assignment, column, text, entry);
    if (is_default(row->id)) {
        bool says_no = (column == COLUMN_EXCUSED || column == COLUMN_REVIEWED) && !entry->number;
        fault = column_takes_default(column) || says_no ? fault : "cannot be a class default";
        entry->source = "";
    } else {
        entry->source = row->source;
    }
    if (fault) {
        fault_add(loader->faults, loader->sheet->table.path, row->row, "%s: %s",
                  column_name(loader->arena, loader->assignment, column), fault);
    }
    row->has_entries = true;
}

/* Cells beyond the headings mean that an unquoted separator has moved the row's cells along. */
static bool row_fits(const struct loader *loader, size_t row) {
    const struct table *table = &loader->sheet->table;
    for (size_t place = table_width(table, loader->sheet->heading_row);
         place < table_width(table, row); place++) {
        if (*table_text(table, row, place)) {
            fault_add(
                loader->faults, table->path, row,
                "has more cells than there are headings; put quotes round any that holds '%c'",
                table->separator);
            return false;
        }
    }
    return true;
}

static void check_row(const struct loader *loader, const struct marks_row *row) {
    const char *path = loader->sheet->table.path;
    if (!*row->id) {
        fault_add(loader->faults, path, row->row, "has entries but no id");
    }
    id_intact(row->id, path, row->row, loader->faults);
    if (row->entries[COLUMN_EXCUSED].number && row->entries[COLUMN_OVERRIDE].given) {
        fault_add(loader->faults, path, row->row, "is both excused and overridden; clear one");
    }
}

static void keep_defaults(const struct loader *loader, const struct marks_row *row) {
    struct marks_sheet *sheet = loader->sheet;
    if (sheet->defaults) {
        fault_add(loader->faults, sheet->table.path, row->row, "row %zu already has the defaults",
                  sheet->defaults->row + 1);
    }
    sheet->defaults = memcpy(ARENA_NEW(loader->arena, struct marks_row, 1), row, sizeof *row);
}

static void read_row(const struct loader *loader, size_t index) {
    struct marks_sheet *sheet = loader->sheet;
    size_t count = column_count(loader->assignment);
    struct marks_row row = {.id = id_from_cell(loader->arena, cell_text(sheet, index, COLUMN_ID)),
                            .row = index,
                            .source = cell_text(sheet, index, COLUMN_SOURCE),
                            .entries = ARENA_NEW(loader->arena, struct entry, count)};
    for (size_t column = COLUMN_FIRST_ENTRY; column < count; column++) {
        read_entry(loader, &row, column);
    }
    if (row.has_entries) {
        check_row(loader, &row);
    }
    if (is_default(row.id)) {
        keep_defaults(loader, &row);
    } else if (*row.id) {
        VEC_PUSH(loader->arena, &sheet->rows, row);
    }
}

/* The format stands in the source column, where sorting the rows cannot lose it. */
static bool format_known(const struct loader *loader) {
    const struct marks_sheet *sheet = loader->sheet;
    for (size_t row = sheet->heading_row + 1; row < sheet->table.rows.count; row++) {
        const char *text = cell_text(sheet, row, COLUMN_SOURCE);
        if (text_starts_with(text, "format:") && !text_equal(text, MARKS_FORMAT)) {
            fault_add(loader->faults, sheet->table.path, row,
                      "the sheet has %s, but this cgrade reads '" MARKS_FORMAT "'",
                      fault_quote(loader->arena, text));
            return false;
        }
    }
    return true;
}

struct marks_sheet marks_sheet_from_table(struct arena *arena, const struct table *table,
                                          const struct assignment *assignment,
                                          struct faults *faults) {
    struct marks_sheet sheet = {.assignment = assignment,
                                .table = *table,
                                .heading_row = heading_row(table, ID_HEADINGS),
                                .places = ARENA_NEW(arena, size_t, column_count(assignment))};
    struct loader loader = {arena, assignment, &sheet, faults};
    for (size_t column = 0; column < column_count(assignment); column++) {
        sheet.places[column] = NO_COLUMN;
    }
    if (sheet.heading_row == NO_ROW) {
        if (table->rows.count > 0) {
            fault_add(faults, table->path, NO_ROW, "no column is headed 'id'");
        }
        return sheet;
    }
    find_places(&loader);
    if (!format_known(&loader)) {
        return sheet;
    }
    for (size_t row = sheet.heading_row + 1; row < table->rows.count; row++) {
        if (table_filled(table, row) > 0 && row_fits(&loader, row)) {
            read_row(&loader, row);
        }
    }
    return sheet;
}
