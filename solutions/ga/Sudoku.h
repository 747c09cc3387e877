/* A 9x9 grid that remembers which of its digits were given. */
#ifndef SUDOKU_H
#define SUDOKU_H

#include "Puzzle.h"

enum {
    SIDE = 9,
    CELLS = SIDE * SIDE,
    BLANK = 0
};

typedef struct Sudoku {
    Puzzle base;
    unsigned char digits[CELLS]; /* In reading order. */
    bool given[CELLS];
    int fitness; /* Set by the population that the grid joins. */
} Sudoku;

/* An empty grid. Its `read` takes the first 81 digits, skips every other character, and refuses
 * input that is too short or whose givens clash. */
Sudoku newSudoku(void);

/* The box of a cell. Both count from 0 in reading order. */
static inline int boxOf(int cell) {
    return cell / 27 * 3 + cell % SIDE / 3;
}

/* The cell at `place`, from 0 to 8, of a box. */
static inline int cellOfBox(int box, int place) {
    return (box / 3 * 3 + place / 3) * SIDE + box % 3 * 3 + place % 3;
}

#endif
