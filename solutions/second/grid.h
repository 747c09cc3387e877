/* Reads and prints a 16x16 grid: 16 lines of 16 tab-separated cells, 0-F or - for a blank. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INPUT_SIZE 10000
#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define SPACE " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF" /* some editors start a file with it */

enum {
    BOX = 4,
    SIDE = BOX * BOX,
    CELLS = SIDE * SIDE,
    BLANK = -1,
};

static const char SYMBOLS[] = "0123456789ABCDEF";

/* A file's text, and the place reached in it. */
typedef struct {
    const char *path;
    const char *text;
    const char *next;
} Input;

/* Reports a fault at the place reached, and stops. */
static _Noreturn void fail(const Input *in, const char *problem) {
    int line = 1;
    int column = 1;
    for (const char *c = in->text; c < in->next; c++) {
        column++;
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            line++;
            column = 1;
        }
    }
    fprintf(stderr, "%s:%d:%d: %s\n", in->path, line, column, problem);
    exit(EXIT_FAILURE);
}

/* Reads a whole file into `buffer`, as one string. */
static Input read_input(const char *path, char buffer[INPUT_SIZE]) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(buffer, sizeof(char), INPUT_SIZE, file) : 0;
    if (file == NULL || ferror(file)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    Input in = {path, buffer, buffer};
    if (size == INPUT_SIZE) {
        fail(&in, "the file must be under 10000 bytes");
    }
    buffer[size] = '\0';
    if (strlen(buffer) < size) {
        in.next += strlen(buffer);
        fail(&in, "the file is not plain text; save it as UTF-8");
    }
    if (strstr(buffer, BYTE_ORDER_MARK) == buffer) {
        in.text = in.next = buffer + strlen(BYTE_ORDER_MARK);
    }
    return in;
}

/* Reads one cell and the blanks after it. */
static int read_cell(Input *in) {
    int c = toupper((unsigned char)*in->next);
    if (strcspn(in->next, SPACE) != 1 || !(c == '-' || isxdigit(c))) {
        fail(in, "expected one of 0-9, A-F or -; a grid is 16 rows of 16, with tabs between");
    }
    in->next++;
    in->next += strspn(in->next, BLANKS);
    return c == '-' ? BLANK : (int)(strchr(SYMBOLS, c) - SYMBOLS);
}

/* Fills `grid` in reading order from the file at `path`. Stops the program if that is faulty. */
static void read_grid(const char *path, int grid[CELLS]) {
    char buffer[INPUT_SIZE];
    Input in = read_input(path, buffer);
    for (int row = 0; row < SIDE; row++) {
        in.next += strspn(in.next, SPACE);
        for (int column = 0; column < SIDE; column++) {
            grid[row * SIDE + column] = read_cell(&in);
        }
        if (strcspn(in.next, LINE_ENDS) != 0) {
            fail(&in, "the row has more than 16 cells");
        }
    }
    in.next += strspn(in.next, SPACE);
    if (*in.next != '\0') {
        fail(&in, "the grid has more than 16 rows");
    }
}

/* Prints a grid that has no blanks. */
static void print_grid(const int grid[CELLS]) {
    for (int cell = 0; cell < CELLS; cell++) {
        putchar(SYMBOLS[grid[cell]]);
        putchar(cell % SIDE == SIDE - 1 ? '\n' : '\t');
    }
}

#endif
