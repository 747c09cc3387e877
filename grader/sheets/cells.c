#include "sheets/cells.h"

#include "base/encoding.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 60,
    LONGEST_HEADING = 100,
    /* Wider than any gradebook; it bounds the work on a file that is no sheet. */
    MOST_HEADINGS = 5000,
};

const char *cell_narrow(struct arena *arena, const char *text) {
    static const uint32_t first_wide = 0xFF01, last_wide = 0xFF5E, no_break_space = 0xA0;
    struct buffer narrow = {.arena = arena};
    for (struct bytes rest = bytes_of(text); rest.size > 0;) {
        uint32_t code = 0;
        size_t size = utf8_next(rest, &code);
        if (size > 0 && code >= first_wide && code <= last_wide) {
            buffer_add_char(&narrow, (char)('!' + code - first_wide));
        } else if (size > 0 && code == no_break_space) {
            buffer_add_char(&narrow, ' ');
        } else {
            size += size == 0;
            buffer_add(&narrow, rest.data, size);
        }
        rest = (struct bytes){rest.data + size, rest.size - size};
    }
    return buffer_text(&narrow);
}

const char *heading_key(struct arena *arena, const char *heading) {
    struct buffer key = {.arena = arena};
    heading = cell_narrow(arena, heading);
    for (const unsigned char *at = (const unsigned char *)heading; *at; at++) {
        if (isalnum(*at) || *at >= 0x80) {
            buffer_add_char(&key, (char)tolower(*at));
        }
    }
    return buffer_text(&key);
}

const char *heading_title(struct arena *arena, const char *heading) {
    heading = cell_narrow(arena, heading);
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
        const char *text = table_text(table, row, column);
        bool can_be_heading = *text && strnlen(text, LONGEST_HEADING + 1) <= LONGEST_HEADING;
        VEC_PUSH(arena, &keys, can_be_heading ? heading_key(arena, text) : "");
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
    if (!*text || strlen(text) > LONGEST_NUMBER) {
        return false;
    }
    SCOPED_ARENA(arena);
    text = text_replace(arena, cell_narrow(arena, text), ",", ".");
    char *end = NULL;
    *number = strtod(text, &end);
    return !*end && !text[strspn(text, "0123456789.+-eE")] && isfinite(*number);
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
