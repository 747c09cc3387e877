#include "sheets/refresh.h"

#include "sheets/cells.h"
#include "sheets/csv.h"

#include <string.h>

struct editor {
    struct arena *arena;
    struct marks_sheet *sheet;
    const struct assignment *assignment;
    size_t width;
    bool decimal_comma;
    bool is_new;
};

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

static void put(const struct editor *editor, size_t row, size_t column, const char *text) {
    struct table *table = &editor->sheet->table;
    /* Without the mark, Excel reads UTF-8 as the local code page. */
    table->byte_order_mark |= editor->is_new && !is_ascii(text);
    table_put(editor->arena, table, row, editor->sheet->places[column],
              csv_defuse(editor->arena, text));
}

static void put_if_blank(const struct editor *editor, size_t row, size_t column, const char *text) {
    if (!*table_text(&editor->sheet->table, row, editor->sheet->places[column])) {
        put(editor, row, column, text);
    }
}

static void add_column(struct editor *editor, size_t column) {
    struct marks_sheet *sheet = editor->sheet;
    bool added = sheet->places[column] == NO_COLUMN;
    if (added) {
        sheet->places[column] = editor->width++;
    }
    /* An item's heading states its marks, which the rubric may have changed. */
    if (added || column >= COLUMN_MANUAL) {
        put(editor, sheet->heading_row, column,
            column_heading(editor->arena, editor->assignment, column));
    }
}

static void add_columns(struct editor *editor, size_t first, size_t end) {
    for (size_t column = first; column < end; column++) {
        add_column(editor, column);
    }
}

static void add_headings(struct editor *editor) {
    struct marks_sheet *sheet = editor->sheet;
    if (editor->is_new) {
        sheet->heading_row = table_add_row(editor->arena, &sheet->table);
    } else {
        editor->width = table_width(&sheet->table, sheet->heading_row);
    }
    add_columns(editor, COLUMN_ID, COLUMN_SOURCE);
    add_columns(editor, COLUMN_MANUAL, column_count(editor->assignment));
    add_columns(editor, COLUMN_FIRST_ENTRY, COLUMN_MANUAL);
    add_column(editor, COLUMN_SOURCE);
}

static size_t row_of(const struct editor *editor, const struct marks_row *known, const char *id) {
    if (known) {
        return known->row;
    }
    size_t row = table_add_row(editor->arena, &editor->sheet->table);
    put(editor, row, COLUMN_ID, id);
    return row;
}

static bool judges_source(const struct editor *editor, const struct marks_row *row) {
    for (size_t column = 0; row && column < column_count(editor->assignment); column++) {
        const struct entry *entry = &row->entries[column];
        bool unreviewed = column == COLUMN_REVIEWED && !entry->number;
        if (entry->given && column_judges_source(column) && !unreviewed) {
            return true;
        }
    }
    return false;
}

/* An id that would be read back as none, or as the defaults' own, goes behind an apostrophe. */
static const char *guarded_id(struct arena *arena, const char *id) {
    const char *read = table_cell_value(arena, id, strlen(id));
    return *read && strcasecmp(read, MARKS_DEFAULT_ID) != 0 ? id : arena_format(arena, "'%s", id);
}

static void refresh_subject(const struct editor *editor, const struct subject *subject) {
    size_t row = row_of(editor, subject->row, guarded_id(editor->arena, subject->id));
    put_if_blank(editor, row, COLUMN_NAME, subject->name ? subject->name : "");
    put(editor, row, COLUMN_AUTOMATIC,
        subject->has_automatic
            ? csv_number(editor->arena, subject->automatic, editor->decimal_comma)
            : "");
    (judges_source(editor, subject->row) ? put_if_blank : put)(editor, row, COLUMN_SOURCE,
                                                               subject->source);
    if (editor->sheet->places[COLUMN_REVIEW] != NO_COLUMN) {
        put(editor, row, COLUMN_REVIEW, subject->review ? subject->review : "");
    }
}

static void pad_rows(const struct editor *editor) {
    struct table *table = &editor->sheet->table;
    for (size_t row = editor->sheet->heading_row; row < table->rows.count; row++) {
        if (table_filled(table, row) > 0 && table_width(table, row) < editor->width) {
            table_put(editor->arena, table, row, editor->width - 1, "");
        }
    }
}

void marks_sheet_refresh(struct arena *arena, struct marks_sheet *sheet,
                         const struct assignment *assignment, const subject_list *subjects) {
    struct editor editor = {.arena = arena,
                            .sheet = sheet,
                            .assignment = assignment,
                            .decimal_comma = table_decimal_comma(&sheet->table),
                            .is_new = sheet->heading_row == NO_ROW};
    add_headings(&editor);
    VEC_EACH (subject, subjects) {
        if (subject->review && *subject->review) {
            add_column(&editor, COLUMN_REVIEW);
        }
    }
    size_t defaults = row_of(&editor, sheet->defaults, MARKS_DEFAULT_ID);
    put_if_blank(&editor, defaults, COLUMN_NAME,
                 sheet->marker ? "everyone in this sheet whose own cell is blank"
                               : "everyone whose own cell is blank");
    put(&editor, defaults, COLUMN_SOURCE, MARKS_FORMAT);
    VEC_EACH (subject, subjects) {
        refresh_subject(&editor, subject);
    }
    pad_rows(&editor);
}
