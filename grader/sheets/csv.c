#include "sheets/csv.h"

#include "base/text.h"

#include <csv.h>
#include <string.h>

/* Some spreadsheets skip blanks before they look for a formula's first character. */
static bool starts_formula(const char *text) {
    char first = text[strspn(text, " \n")];
    return first && strchr("=+-@\t\r", first);
}

const char *csv_defuse(struct arena *arena, const char *text) {
    return starts_formula(text) ? arena_format(arena, "'%s", text) : text;
}

const char *csv_restore(const char *text) {
    return text[0] == '\'' && starts_formula(text + 1) ? text + 1 : text;
}

/* Every separator is quoted, so that opening the file in another locale cannot split a cell. */
const char *csv_quote(struct arena *arena, const char *text, bool always) {
    if (!always && !strpbrk(text, ",;|\t\"\r\n")) {
        return text;
    }
    size_t size = csv_write(NULL, 0, text, strlen(text));
    char *quoted = arena_alloc(arena, size + 1);
    csv_write(quoted, size, text, strlen(text));
    return quoted;
}

const char *csv_number(struct arena *arena, double value, bool decimal_comma) {
    char *text = arena_format(arena, "%.4f", value);
    size_t size = strlen(text);
    while (text[size - 1] == '0') {
        size--;
    }
    text[text[size - 1] == '.' ? size - 1 : size] = '\0';
    if (text_equal(text, "-0")) {
        return "0";
    }
    return decimal_comma ? text_replace(arena, text, ".", ",") : text;
}

static void add_cell(struct csv_writer *csv, const char *cell) {
    if (csv->row_begun) {
        buffer_add_char(&csv->text, ',');
    }
    buffer_add_text(&csv->text, cell);
    csv->row_begun = true;
}

void csv_add_text(struct csv_writer *csv, const char *text) {
    SCOPED_ARENA(arena);
    add_cell(csv, csv_quote(arena, csv_defuse(arena, text ? text : ""), false));
}

void csv_add_number(struct csv_writer *csv, double value) {
    SCOPED_ARENA(arena);
    add_cell(csv, csv_number(arena, value, false));
}

void csv_end_row(struct csv_writer *csv) {
    buffer_add_char(&csv->text, '\n');
    csv->row_begun = false;
}
