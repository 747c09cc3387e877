#include "sheets/cells.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 30,
    /* Wider than any gradebook; it bounds the work on a file that is no sheet. */
    MOST_HEADINGS = 5000,
};

const char *heading_key(struct arena *arena, const char *heading) {
    struct buffer key = {.arena = arena};
    heading = text_replace(arena, heading, "\u00A0", " ");
    for (const unsigned char *at = (const unsigned char *)heading; *at; at++) {
        if (isalnum(*at) || *at >= 0x80) {
            buffer_add_char(&key, (char)tolower(*at));
        }
    }
    return buffer_text(&key);
}

const char *heading_title(struct arena *arena, const char *heading) {
    const char *bracket = strrchr(heading, '(');
    if (!bracket || bracket == heading || !text_ends_with(heading, ")")) {
        return heading;
    }
    return text_trim(arena, arena_copy(arena, heading, (size_t)(bracket - heading)));
}

size_t heading_find(const struct table *table, size_t row, const char *names) {
    SCOPED_ARENA(arena);
    string_list keys = {0};
    for (size_t column = 0; column < table_width(table, row) && column < MOST_HEADINGS; column++) {
        VEC_PUSH(arena, &keys, heading_key(arena, table_text(table, row, column)));
    }
    string_list wanted = text_split(arena, names, "|");
    VEC_EACH (name, &wanted) {
        int column = text_index(keys.items, keys.count, heading_key(arena, *name));
        if (column >= 0) {
            return (size_t)column;
        }
    }
    return NO_COLUMN;
}

size_t heading_row(const struct table *table, const char *names) {
    size_t best = NO_ROW;
    for (size_t row = 0; row < table->rows.count && row < HEADINGS_WITHIN_ROWS; row++) {
        if (table_filled(table, row) > table_filled(table, best) &&
            heading_find(table, row, names) != NO_COLUMN) {
            best = row;
        }
    }
    return best;
}

bool cell_number(const char *text, double *number) {
    const char *digits = text + (*text == '-' || *text == '+');
    size_t whole = strspn(digits, "0123456789");
    bool point = digits[whole] == '.' || digits[whole] == ',';
    size_t fraction = point ? strspn(digits + whole + 1, "0123456789") : 0;
    if (whole + fraction == 0 || digits[whole + point + fraction] ||
        strlen(text) > LONGEST_NUMBER) {
        return false;
    }
    SCOPED_ARENA(arena);
    *number = strtod(text_replace(arena, text, ",", "."), NULL);
    return true;
}

bool cell_answer(const char *text, bool *yes) {
    SCOPED_ARENA(arena);
    const char *word = arena_format(arena, " %s ", text_lower(arena, text));
    *yes = strstr(" yes y true x 1 ja wahr waar oui vrai si sí sì sim vero verdadero verdadeiro "
                  "✓ ✔ 是 ",
                  word);
    bool no = strstr(" no n false 0 nein nee falsch onwaar non faux não falso 否 ", word);
    return !strchr(text, ' ') && (*yes || no);
}

bool table_decimal_comma(const struct table *table) {
    long lead = 0;
    VEC_EACH (row, &table->rows) {
        VEC_EACH (cell, &row->cells) {
            double number;
            if (cell_number(cell->text, &number)) {
                lead += (strchr(cell->text, ',') != NULL) - (strchr(cell->text, '.') != NULL);
            }
        }
    }
    return lead == 0 ? table->separator == ';' : lead > 0;
}
