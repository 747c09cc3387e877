/* Reads and prints a 16x16 grid: 16 lines of 16 tab-separated cells, 0-F or - for a blank. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    BOX = 4,
    SIDE = BOX * BOX,
    CELLS = SIDE * SIDE,
    BLANK = -1,
};

static const char SYMBOLS[] = "0123456789ABCDEF";

/* A file being read, and the line reached in it. */
typedef struct {
    FILE *file;
    const char *path;
    long line;
} Input;

/* Names a fault and its place on stderr. Returns false, for the caller to pass on. */
__attribute__((format(printf, 2, 3))) static bool fault(const Input *in, const char *format, ...) {
    if (ferror(in->file)) {
        fprintf(stderr, "%s: %s\n", in->path, strerror(errno));
        return false;
    }
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%ld: ", in->path, in->line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return false;
}

/* The next character, left unread. */
static int peek(Input *in) {
    return ungetc(getc(in->file), in->file);
}

/* Reads the next character only if it is `wanted`. */
static bool take(Input *in, int wanted) {
    return peek(in) == wanted && getc(in->file) == wanted;
}

/* Skips blanks, and says whether the line has anything more. */
static bool line_has_more(Input *in) {
    while (isblank(peek(in))) {
        getc(in->file);
    }
    return peek(in) != '\r' && peek(in) != '\n' && peek(in) != EOF;
}

/* Moves to the next line that is not empty, and says whether there is one. */
static bool find_line(Input *in) {
    while (!line_has_more(in) && peek(in) != EOF) {
        take(in, '\r');
        take(in, '\n');
        in->line++;
    }
    return peek(in) != EOF;
}

static bool skip_byte_order_mark(Input *in) {
    if (peek(in) < 0xEF) {
        return true;
    }
    bool is_mark = take(in, 0xEF) && take(in, 0xBB) && take(in, 0xBF);
    return is_mark || fault(in, "the file is not plain text; save it as UTF-8");
}

static bool read_cell(Input *in, int column, int *cell) {
    int c = getc(in->file);
    bool stands_alone = isspace(peek(in)) || peek(in) == EOF;
    if (!stands_alone || !(c == '-' || isxdigit(c))) {
        return fault(in, "cell %d must be one of 0-9, A-F or -, with a tab between cells",
                     column + 1);
    }
    *cell = c == '-' ? BLANK : (int)(strchr(SYMBOLS, toupper(c)) - SYMBOLS);
    return true;
}

static bool read_row(Input *in, int row[SIDE]) {
    for (int column = 0; column < SIDE; column++) {
        if (!line_has_more(in)) {
            return fault(in, "the row ends after %d of its %d cells", column, SIDE);
        }
        if (!read_cell(in, column, &row[column])) {
            return false;
        }
    }
    return !line_has_more(in) || fault(in, "the row has more than %d cells", SIDE);
}

static bool read_rows(Input *in, int grid[CELLS]) {
    for (int row = 0; row < SIDE; row++) {
        if (!find_line(in)) {
            return fault(in, "the grid ends after %d of its %d rows", row, SIDE);
        }
        if (!read_row(in, &grid[row * SIDE])) {
            return false;
        }
    }
    return !find_line(in) || fault(in, "the grid has more than %d rows", SIDE);
}

/* Fills `grid` in reading order from the file at `path`, or says on stderr why it cannot. */
static bool read_grid(const char *path, int grid[CELLS]) {
    Input in = {fopen(path, "rb"), path, 1};
    if (in.file == NULL) {
        perror(path);
        return false;
    }
    bool read = skip_byte_order_mark(&in) && read_rows(&in, grid);
    fclose(in.file);
    return read;
}

/* Prints a grid that has no blanks. */
static void print_grid(const int grid[CELLS]) {
    for (int cell = 0; cell < CELLS; cell++) {
        putchar(SYMBOLS[grid[cell]]);
        putchar(cell % SIDE == SIDE - 1 ? '\n' : '\t');
    }
}

#endif
