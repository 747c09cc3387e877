#include "SudokuFitness.h"

#include "Sudoku.h"

/* A digit makes one pair with each equal digit seen before it in a unit, and each pair counts in
 * both orders. */
static int howFit(const Fitness *self, const Puzzle *puzzle) {
    (void)self;
    const Sudoku *sudoku = (const Sudoku *)puzzle;
    unsigned char inRow[SIDE][SIDE + 1] = {{0}};
    unsigned char inColumn[SIDE][SIDE + 1] = {{0}};
    unsigned char inBox[SIDE][SIDE + 1] = {{0}};
    int pairs = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = sudoku->digits[cell];
        pairs += inRow[cell / SIDE][digit]++;
        pairs += inColumn[cell % SIDE][digit]++;
        pairs += inBox[boxOf(cell)][digit]++;
    }
    return 2 * pairs;
}

SudokuFitness newSudokuFitness(void) {
    return (SudokuFitness){{howFit}};
}
