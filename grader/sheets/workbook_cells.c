#include "sheets/workbook_cells.h"

#include "sheets/xml_walk.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ROWS = 1048576,
    MOST_COLUMNS = 16384,
    ESCAPE_SIZE = sizeof "_x000D_" - 1,
};

/* A string in runs, each in its own font. Phonetic guides stand among them and are no part of it.
 */
struct runs {
    struct buffer text;
    bool in_guide;
};

static void runs_open(struct runs *runs, const char *name) {
    runs->in_guide |= text_equal(name, "rPh");
}

static void runs_close(struct runs *runs, const char *name, const char *text) {
    runs->in_guide &= !text_equal(name, "rPh");
    if (text_equal(name, "t") && !runs->in_guide) {
        buffer_add_text(&runs->text, text);
    }
}

/* Empties `runs`. Control characters, and a '_' that would start such a form, stand as _x000D_. */
static const char *runs_take(struct runs *runs) {
    char *text = arena_copy(runs->text.arena, runs->text.data, runs->text.size);
    char *out = text;
    for (const char *in = text; *in;) {
        bool escaped = strncmp(in, "_x00", 4) == 0 &&
                       strspn(in + 4, "0123456789abcdefABCDEF") == 2 && in[ESCAPE_SIZE - 1] == '_';
        long code = escaped ? strtol(in + 4, NULL, 16) : 0;
        escaped = code > 0 && code < 0x80;
        *out++ = (char)(escaped ? code : *in);
        in += escaped ? ESCAPE_SIZE : 1;
    }
    *out = '\0';
    runs->text.size = 0;
    return text;
}

struct string_reader {
    struct runs runs;
    string_list *strings;
};

static bool open_string(void *context, const char *name, const char **attributes) {
    (void)attributes;
    runs_open(&((struct string_reader *)context)->runs, name);
    return true;
}

static bool close_string(void *context, const char *name, const char *text) {
    struct string_reader *reader = context;
    runs_close(&reader->runs, name, text);
    if (text_equal(name, "si")) {
        VEC_PUSH(reader->runs.text.arena, reader->strings, runs_take(&reader->runs));
    }
    return reader->strings->count <= TABLE_MOST_CELLS;
}

bool workbook_strings(struct arena *arena, struct bytes part, string_list *strings) {
    struct string_reader reader = {.runs.text.arena = arena, .strings = strings};
    return xml_walk(part, (struct xml_visitor){open_string, close_string}, &reader);
}

/* Counted from 1, as in "B3". */
struct place {
    size_t row, column;
};

struct sheet_reader {
    struct arena *arena;
    const struct workbook *workbook;
    struct table *table;
    struct error *error; /* says that the file is damaged, until there is a better cause */
    size_t width, cells, text_size;

    /* Of the cell being read. */
    struct place place;
    char type[sizeof "inlineStr"];
    size_t style;
    bool has_formula, has_value;
    struct runs value;
};

/* Gives what follows the reference. */
static const char *read_place(const char *text, struct place *place) {
    place->column = 0;
    for (; *text >= 'A' && *text <= 'Z' && place->column <= MOST_COLUMNS; text++) {
        place->column = place->column * 26 + (size_t)(*text - 'A' + 1);
    }
    char *end = NULL;
    place->row = strtoul(text, &end, 10);
    return end;
}

/* The limits are those of the same sheet saved as CSV. */
static bool put(struct sheet_reader *reader, struct place place, const char *text) {
    struct table *table = reader->table;
    if (place.row - 1 >= MOST_ROWS || place.column - 1 >= MOST_COLUMNS) {
        return false;
    }
    size_t height = place.row > table->rows.count ? place.row : table->rows.count;
    reader->width = place.column > reader->width ? place.column : reader->width;
    reader->text_size += strlen(text);
    if (height * reader->width > TABLE_MOST_CELLS || ++reader->cells > TABLE_MOST_CELLS ||
        reader->text_size > TABLE_MOST_BYTES) {
        return FAIL(reader->error, STATUS_USAGE, "%s: has over %d cells or %d MiB of text",
                    table->path, TABLE_MOST_CELLS, TABLE_MOST_BYTES >> 20);
    }
    while (table->rows.count < height) {
        VEC_PUSH(reader->arena, &table->rows, (struct row){.ending = table->line_end});
    }
    table_put(reader->arena, table, place.row - 1, place.column - 1,
              table_cell_value(reader->arena, text, strlen(text)));
    return true;
}

/* NULL if the cell refers to a string that is not there. */
static const char *value_text(const struct sheet_reader *reader, const char *value) {
    const struct workbook *workbook = reader->workbook;
    if (text_equal(reader->type, "s")) {
        size_t index = strtoul(value, NULL, 10);
        return index < workbook->strings.count ? workbook->strings.items[index] : NULL;
    }
    if (text_equal(reader->type, "b")) {
        return text_lists("0 false", value) ? "FALSE" : "TRUE";
    }
    if (*reader->type && !text_equal(reader->type, "n")) {
        return value;
    }
    bool styled = reader->style < workbook->kinds.count;
    return workbook_number_text(reader->arena, value,
                                styled ? workbook->kinds.items[reader->style] : NUMBER_PLAIN,
                                workbook->counts_from_1904);
}

/* Programs that cannot calculate save a formula with no result, or with 0. */
static bool lacks_result(const struct sheet_reader *reader, const char *value) {
    bool blank_text = reader->has_value && text_equal(reader->type, "str");
    return reader->has_formula &&
           (*value ? reader->workbook->not_calculated && text_equal(value, "0") : !blank_text);
}

static bool end_cell(struct sheet_reader *reader) {
    const char *value = reader->value.text.size > 0 ? runs_take(&reader->value) : "";
    if (lacks_result(reader, value)) {
        return FAIL(reader->error, STATUS_USAGE,
                    "%s: row %zu: a formula has no saved result; open the workbook in a "
                    "spreadsheet, recalculate it and save it",
                    reader->table->path, reader->place.row);
    }
    const char *text = *value ? value_text(reader, value) : "";
    return text && (!*text || put(reader, reader->place, text));
}

/* A cell that is merged down several rows, such as a team's name or mark, is seen in each. */
static bool fill_down(struct sheet_reader *reader, const char *range) {
    struct place first;
    struct place last;
    range = read_place(range, &first);
    read_place(range + (*range == ':'), &last);
    const struct table *table = reader->table;
    const char *text = table_text(table, first.row - 1, first.column - 1);
    for (size_t row = first.row; *text && row < last.row && row < table->rows.count; row++) {
        if (table_width(table, row) == 0) {
            break;
        }
        if (!put(reader, (struct place){row + 1, first.column}, text)) {
            return false;
        }
    }
    return true;
}

static void start_cell(struct sheet_reader *reader, const char **attributes) {
    const char *reference = xml_attribute(attributes, "r");
    reader->place.column++;
    if (*reference) {
        read_place(reference, &reader->place);
    }
    snprintf(reader->type, sizeof reader->type, "%s", xml_attribute(attributes, "t"));
    reader->style = strtoul(xml_attribute(attributes, "s"), NULL, 10);
    reader->has_formula = reader->has_value = false;
}

static bool open_element(void *context, const char *name, const char **attributes) {
    struct sheet_reader *reader = context;
    runs_open(&reader->value, name);
    reader->has_formula |= text_equal(name, "f");
    if (text_equal(name, "row")) {
        const char *number = xml_attribute(attributes, "r");
        reader->place =
            (struct place){*number ? strtoul(number, NULL, 10) : reader->place.row + 1, 0};
    } else if (text_equal(name, "c")) {
        start_cell(reader, attributes);
    }
    return !text_equal(name, "mergeCell") || fill_down(reader, xml_attribute(attributes, "ref"));
}

static bool close_element(void *context, const char *name, const char *text) {
    struct sheet_reader *reader = context;
    runs_close(&reader->value, name, text);
    if (text_equal(name, "v")) {
        reader->has_value = true;
        buffer_add_text(&reader->value.text, text);
    }
    return !text_equal(name, "c") || end_cell(reader);
}

bool workbook_cells(struct arena *arena, const struct workbook *workbook, struct bytes worksheet,
                    struct table *table, struct error *error) {
    struct error cause;
    struct sheet_reader reader = {.arena = arena,
                                  .workbook = workbook,
                                  .table = table,
                                  .error = &cause,
                                  .value.text.arena = arena};
    error_set(&cause, STATUS_USAGE, "%s: " WORKBOOK_DAMAGED, table->path);
    if (!xml_walk(worksheet, (struct xml_visitor){open_element, close_element}, &reader)) {
        *error = cause;
        return false;
    }
    for (size_t row = 0; row < table->rows.count; row++) {
        if (table_width(table, row) > 0 && table_width(table, row) < reader.width) {
            table_put(arena, table, row, reader.width - 1, "");
        }
    }
    return true;
}
