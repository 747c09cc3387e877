/* Prints every way to cover a 7 x 8 grid of numbers with the 28 dominoes, each used once.
 *
 * Idea: backtracking. The first empty cell must share a piece with the cell to its right or the
 * cell below it. Try each in turn, cover the rest recursively, and take the piece back.
 * Invariant: every cell before the current one is covered, and `used` marks exactly the pieces
 * that are on the board.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 7
#define COLUMNS 8
#define MAX_PIPS 6
#define PIECES 28
#define EMPTY 0
#define MAX_LINE 1000

/* PIECE[a][b] is the number of the piece a:b, whichever way round it lies. */
static const int PIECE[MAX_PIPS + 1][MAX_PIPS + 1] = {
    {1, 2, 3, 4, 5, 6, 7},       /* 0 */
    {2, 8, 9, 10, 11, 12, 13},   /* 1 */
    {3, 9, 14, 15, 16, 17, 18},  /* 2 */
    {4, 10, 15, 19, 20, 21, 22}, /* 3 */
    {5, 11, 16, 20, 23, 24, 25}, /* 4 */
    {6, 12, 17, 21, 24, 26, 27}, /* 5 */
    {7, 13, 18, 22, 25, 27, 28}, /* 6 */
};

struct board {
    int pips[ROWS][COLUMNS];  /* the input */
    int cover[ROWS][COLUMNS]; /* the piece on each cell, or EMPTY */
    bool used[PIECES + 1];    /* by piece number */
    int solutions;            /* how many have been printed */
};

/* Reports a fault in the input and stops. */
static _Noreturn void fail(int line, const char problem[]) {
    fprintf(stderr, "domino: line %d: %s\n", line, problem);
    exit(EXIT_FAILURE);
}

/* Some editors start a file with three bytes that are not part of its text. */
static void skip_byte_order_mark(void) {
    int first = getchar();
    if (first != 0xEF) {
        ungetc(first, stdin);
        return;
    }
    int second = getchar();
    if (second != 0xBB || getchar() != 0xBF) {
        fail(1, "not plain ASCII text");
    }
}

/* Stops unless the character c can be added to a line that holds `length` so far. */
static void check_character(int c, int length, int line) {
    if (!isprint(c) && !isspace(c)) {
        fail(line, "not plain ASCII text");
    }
    if (length == MAX_LINE) {
        fail(line, "longer than 1000 characters");
    }
}

/* Like getchar, but every kind of line end (LF, CRLF or CR) is one '\n'. */
static int read_character(void) {
    int c = getchar();
    if (c != '\r') {
        return c;
    }
    c = getchar();
    if (c != '\n') {
        ungetc(c, stdin);
    }
    return '\n';
}

/* Reads the next line that is not empty, without the blanks around it, and returns its number.
 * `line` is the number of the line that the input has reached. Leaves `text` empty at the end. */
static int next_line(char text[], int line) {
    int c = read_character();
    for (; isspace(c); c = read_character()) {
        if (c == '\n') {
            line++;
        }
    }
    int length = 0;
    for (int i = 0; c != EOF && c != '\n'; i++) {
        check_character(c, i, line);
        text[i] = (char)c;
        if (!isspace(c)) {
            length = i + 1;
        }
        c = read_character();
    }
    ungetc(c, stdin);
    text[length] = '\0';
    return line;
}

/* Stops if there is any text after line number `last`. */
static void check_end(int last) {
    char text[MAX_LINE + 1];
    int line = next_line(text, last);
    if (text[0] != '\0') {
        fail(line, "unexpected text after the seventh row");
    }
}

/* The value of `word`, which is NULL past the end of a line. Stops unless it is from 0 to 6. */
static int parse_pips(const char word[], int row, int column, int line) {
    char problem[100];
    if (word == NULL) {
        snprintf(problem, sizeof problem, "row %d has %d of its 8 numbers", row + 1, column);
        fail(line, problem);
    }
    char *end;
    long pips = strtol(word, &end, 10);
    if (*end != '\0' || pips < 0 || pips > MAX_PIPS) {
        snprintf(problem, sizeof problem, "cell %d is \"%.20s\", not a number from 0 to 6",
                 column + 1, word);
        fail(line, problem);
    }
    return (int)pips;
}

/* Stores the blank-separated numbers of `text` as one row of the grid. */
static void parse_row(struct board *board, int row, char text[], int line) {
    const char *word = strtok(text, " \t");
    for (int column = 0; column < COLUMNS; column++) {
        board->pips[row][column] = parse_pips(word, row, column, line);
        word = strtok(NULL, " \t");
    }
    if (word != NULL) {
        fail(line, "more than 8 numbers in a row");
    }
}

static void read_grid(struct board *board) {
    char text[MAX_LINE + 1];
    int line = 1;
    skip_byte_order_mark();
    for (int row = 0; row < ROWS; row++) {
        line = next_line(text, line);
        parse_row(board, row, text, line);
    }
    check_end(line);
}

static void print_solution(struct board *board) {
    if (board->solutions > 0) {
        printf("\n\n\n");
    }
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            printf("%d%c", board->cover[row][column], column == COLUMNS - 1 ? '\n' : ' ');
        }
    }
    board->solutions++;
}

static void search(struct board *board, int cell);

/* If a free piece fits an empty cell and its neighbour, prints every solution that has it there. */
static void try_piece(struct board *board, int row, int column, int row2, int column2) {
    if (row2 == ROWS || column2 == COLUMNS || board->cover[row2][column2] != EMPTY) {
        return;
    }
    int piece = PIECE[board->pips[row][column]][board->pips[row2][column2]];
    if (board->used[piece]) {
        return;
    }
    board->used[piece] = true;
    board->cover[row][column] = piece;
    board->cover[row2][column2] = piece;
    search(board, row * COLUMNS + column + 1);
    board->cover[row2][column2] = EMPTY;
    board->cover[row][column] = EMPTY;
    board->used[piece] = false;
}

/* Prints every way to finish the cover. Cells are counted from 0 in reading order. */
static void search(struct board *board, int cell) {
    int row = cell / COLUMNS;
    int column = cell % COLUMNS;
    if (row == ROWS) {
        print_solution(board);
    } else if (board->cover[row][column] != EMPTY) {
        search(board, cell + 1);
    } else {
        try_piece(board, row, column, row, column + 1);
        try_piece(board, row, column, row + 1, column);
    }
}

int main(void) {
    struct board board = {0};
    read_grid(&board);
    search(&board, 0);
    if (board.solutions == 0) {
        fprintf(stderr, "domino: the pieces cannot cover this grid\n");
    }
    return 0;
}
