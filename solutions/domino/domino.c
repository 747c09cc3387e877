/* Prints every way to cover a 7 x 8 grid of numbers with the 28 dominoes, each used once.
 *
 * Idea: backtracking. The first empty cell must share a piece with the cell to its right or the
 * cell below it. Try each in turn, cover the rest recursively, and take the piece back.
 * Invariant: every cell before the current one is covered, and `used` marks exactly the pieces
 * that are on the board.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 7
#define COLUMNS 8
#define MAX_PIPS 6
#define PIECES 28
#define EMPTY 0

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

static void read_grid(struct board *board) {
    scanf("\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int pips;
            if (scanf("%9d", &pips) != 1 || pips < 0 || pips > MAX_PIPS) {
                fprintf(stderr, "domino: expected 7 rows of 8 numbers, each from 0 to 6\n");
                exit(1);
            }
            board->pips[row][column] = pips;
        }
    }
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

static void search(struct board *board, int row, int column);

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
    search(board, row, column);
    board->cover[row2][column2] = EMPTY;
    board->cover[row][column] = EMPTY;
    board->used[piece] = false;
}

/* Prints every way to finish the cover, going on from this cell in reading order. */
static void search(struct board *board, int row, int column) {
    if (row == ROWS) {
        print_solution(board);
    } else if (column == COLUMNS) {
        search(board, row + 1, 0);
    } else if (board->cover[row][column] != EMPTY) {
        search(board, row, column + 1);
    } else {
        try_piece(board, row, column, row, column + 1);
        try_piece(board, row, column, row + 1, column);
    }
}

int main(void) {
    struct board board = {0};
    read_grid(&board);
    search(&board, 0, 0);
    if (board.solutions == 0) {
        fprintf(stderr, "domino: the pieces cannot cover this grid\n");
    }
    return 0;
}
