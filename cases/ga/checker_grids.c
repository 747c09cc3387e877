#include "checker_grids.h"

#include <ctype.h>

#define BORDER "+-------+-------+-------+"
#define ROW_SHAPE "| # # # | # # # | # # # |"
#define BLANK_MARKS "._*?"

enum {
    WIDTH = sizeof BORDER - 1,
    HEIGHT = 13
};

/* A stretch of a line that holds the cells of a row, or of a whole grid. */
typedef struct {
    size_t start, end;
    size_t count; /* SIDE, CELLS, or 0 when the line has no such stretch */
} Cells;

typedef struct {
    const char *text;
    size_t length; /* without trailing blanks */
    Cells cells;
} Line;

static bool is_cell(char c) {
    return isdigit((unsigned char)c) || (c != '\0' && strchr(BLANK_MARKS, c));
}

static unsigned char digit_of(char c) {
    return isdigit((unsigned char)c) ? (unsigned char)(c - '0') : 0;
}

/* Letters of other alphabets count, but not the UTF-8 box-drawing signs, which start with E2. */
static bool is_letter(char c) {
    unsigned char byte = (unsigned char)c;
    return isalpha(byte) || (byte >= 0xC3 && byte != 0xE2 && byte != 0xEF);
}

static bool has_letter(const Line *line) {
    for (size_t i = 0; i < line->length; i++) {
        if (is_letter(line->text[i])) {
            return true;
        }
    }
    return false;
}

/* A copy in lower case, without terminal escape sequences and with NULs as blanks. */
static char *plain_copy(const Text *output) {
    char *copy = calloc(output->size + 1, 1);
    size_t size = 0;
    for (size_t i = 0; copy && i < output->size; i++) {
        const char *at = output->bytes + i;
        if (at[0] == '\033' && at[1] == '[') {
            i += 2 + strspn(at + 2, "0123456789;?");
        } else {
            copy[size++] = (char)(*at ? tolower((unsigned char)*at) : ' ');
        }
    }
    return copy;
}

/* Whether the line ends in a row exactly as the assignment draws it. Only here can a space be a
 * blank cell, since only here does its place show which cell it is. */
static bool ends_in_drawn_row(const Line *line) {
    if (line->length < WIDTH) {
        return false;
    }
    const char *row = line->text + line->length - WIDTH;
    for (int i = 0; i < WIDTH; i++) {
        if (ROW_SHAPE[i] == '#' ? !is_cell(row[i]) && row[i] != ' ' && row[i] != '-'
                                : row[i] != ROW_SHAPE[i]) {
            return false;
        }
    }
    return true;
}

/* Where the cells start in a stretch of ten: the first is a row number if a bar follows it. */
static Cells without_row_number(const Line *line, Cells cells) {
    size_t at = cells.start + strspn(line->text + cells.start, " \t") + 1;
    at += strspn(line->text + at, " \t");
    return line->text[at] == '|' ? (Cells){at, cells.end, SIDE} : cells;
}

/* A prompt or a label can share the line, so this tries each stretch between words. */
static Cells find_cells(const Line *line) {
    if (ends_in_drawn_row(line)) {
        return (Cells){line->length - WIDTH, line->length, SIDE};
    }
    Cells cells = {0};
    for (size_t i = 0; i <= line->length; i++) {
        if (i < line->length && !is_letter(line->text[i]) && line->text[i] != ':') {
            cells.count += is_cell(line->text[i]);
            continue;
        }
        cells.end = i;
        cells = cells.count == SIDE + 1 ? without_row_number(line, cells) : cells;
        if (cells.count == SIDE || cells.count == CELLS) {
            return cells;
        }
        cells = (Cells){.start = i + 1};
    }
    return (Cells){0};
}

static void copy_cells(const Line *line, unsigned char *digits) {
    bool drawn = ends_in_drawn_row(line);
    for (size_t i = line->cells.start; i < line->cells.end; i++) {
        if (drawn ? ROW_SHAPE[i - line->cells.start] == '#' : is_cell(line->text[i])) {
            *digits++ = digit_of(line->text[i]);
        }
    }
}

static Line *split_lines(const char *text, size_t *count) {
    *count = 1;
    for (const char *at = text; *at; at++) {
        *count += *at == '\n';
    }
    Line *lines = calloc(*count, sizeof *lines);
    for (size_t i = 0; lines && i < *count; i++) {
        size_t length = strcspn(text, "\n");
        lines[i] = (Line){.text = text, .length = length};
        while (lines[i].length > 0 && isspace((unsigned char)text[lines[i].length - 1])) {
            lines[i].length--;
        }
        lines[i].cells = find_cells(&lines[i]);
        text += length + 1;
    }
    return lines;
}

/* The first border may follow a prompt, since the newline that a person types is not output. */
static bool is_laid_out(const Line *lines, size_t count, size_t first_row) {
    if (first_row == 0 || first_row - 1 + HEIGHT > count) {
        return false;
    }
    for (size_t i = 0; i < HEIGHT; i++) {
        const Line *line = &lines[first_row - 1 + i];
        if (line->length < WIDTH || (i > 0 && line->length > WIDTH)) {
            return false;
        }
        const char *tail = line->text + line->length - WIDTH;
        if (i % 4 == 0 ? memcmp(tail, BORDER, WIDTH) != 0 : !ends_in_drawn_row(line)) {
            return false;
        }
    }
    return true;
}

/* How many rows there are from line `first` on, with nothing but borders between them. */
static size_t count_rows(const Line *lines, size_t count, size_t first) {
    size_t rows = 0;
    for (size_t i = first; i < count; i++) {
        if (lines[i].cells.count == SIDE) {
            rows++;
        } else if (lines[i].cells.count == CELLS || has_letter(&lines[i])) {
            break;
        }
    }
    return rows;
}

/* Column numbers, a line of dots or a nine-digit seed look like a row but may be none. */
static bool is_doubtful_row(const Line *line) {
    unsigned char digits[SIDE] = {0};
    copy_cells(line, digits);
    return has_letter(line) || memcmp(digits, "\1\2\3\4\5\6\7\10\11", SIDE) == 0 ||
           memcmp(digits, "\0\1\2\3\4\5\6\7\10", SIDE) == 0 ||
           (!ends_in_drawn_row(line) && memcmp(digits, (char[SIDE]){0}, SIDE) == 0);
}

/* Clears the cells of every line that is no part of a grid, so that rows come in nines. */
static void drop_stray_rows(Line *lines, size_t count) {
    size_t left = 0;   /* rows left in this run of rows */
    size_t wanted = 0; /* rows that the grid under way still needs */
    for (size_t i = 0; i < count; i++) {
        if (lines[i].cells.count != SIDE) {
            continue;
        }
        left = left ? left : count_rows(lines, count, i);
        if (wanted > 0) {
            wanted--;
        } else if (left < SIDE || (left % SIDE != 0 && is_doubtful_row(&lines[i]))) {
            lines[i].cells = (Cells){0};
        } else {
            wanted = SIDE - 1;
        }
        left--;
    }
}

static size_t append_words(char *words, size_t size, const Line *line) {
    size_t after = line->length - line->cells.end;
    memcpy(words + size, line->text, line->cells.start);
    memcpy(words + size + line->cells.start, line->text + line->cells.end, after);
    size += line->cells.start + after;
    words[size] = '\n';
    return size + 1;
}

static void collect(const Line *lines, size_t count, Transcript *transcript) {
    size_t filled = 0;
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        const Line *line = &lines[i];
        Grid *grid = &transcript->grids[transcript->grid_count];
        if (line->cells.count > 0) {
            grid->laid_out = filled == 0 ? is_laid_out(lines, count, i) : grid->laid_out;
            copy_cells(line, grid->digits + filled);
            filled += line->cells.count;
        }
        if (filled == CELLS) {
            grid->words_after = size + line->cells.start;
            transcript->grid_count++;
            filled = 0;
        }
        size = append_words(transcript->words, size, line);
    }
}

bool transcript_read(const Text *output, Transcript *transcript) {
    *transcript = (Transcript){
        .grids = calloc(output->size / CELLS + 1, sizeof(Grid)),
        .words = calloc(output->size + 2, 1),
    };
    char *text = plain_copy(output);
    size_t count = 0;
    Line *lines = text ? split_lines(text, &count) : NULL;
    bool ready = lines && transcript->grids && transcript->words;
    if (ready) {
        drop_stray_rows(lines, count);
        collect(lines, count, transcript);
    }
    free(lines);
    free(text);
    return ready;
}

void transcript_free(Transcript *transcript) {
    free(transcript->grids);
    free(transcript->words);
}
