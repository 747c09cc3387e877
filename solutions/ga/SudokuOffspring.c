#include "SudokuOffspring.h"

#include "Sudoku.h"

static void fillWithAnyDigits(const Offspring *self, const Puzzle *puzzle, Puzzle *child) {
    Random *random = ((const SudokuOffspring *)self)->random;
    Sudoku *grid = (Sudoku *)child;
    *grid = *(const Sudoku *)puzzle;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid->given[cell]) {
            grid->digits[cell] = (unsigned char)(1 + randomBelow(random, SIDE));
        }
    }
}

static void changeDigits(const Offspring *self, const Puzzle *parent, Puzzle *child) {
    const SudokuOffspring *strategy = (const SudokuOffspring *)self;
    Sudoku *grid = (Sudoku *)child;
    *grid = *(const Sudoku *)parent;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid->given[cell] && randomBelow(strategy->random, 100) < strategy->mutationPercent) {
            /* Going 1 to 8 steps round the nine digits never lands on the old one. */
            int steps = 1 + randomBelow(strategy->random, SIDE - 1);
            grid->digits[cell] = (unsigned char)((grid->digits[cell] - 1 + steps) % SIDE + 1);
        }
    }
}

SudokuOffspring newLiteralOffspring(Random *random, int mutationPercent) {
    return (SudokuOffspring){{fillWithAnyDigits, changeDigits}, random, mutationPercent};
}

/* Lists the cells of a box that are not given, and returns how many there are. */
static int listOpenCells(const Sudoku *grid, int box, int open[SIDE]) {
    int count = 0;
    for (int place = 0; place < SIDE; place++) {
        int cell = cellOfBox(box, place);
        if (!grid->given[cell]) {
            open[count++] = cell;
        }
    }
    return count;
}

static bool boxHolds(const Sudoku *grid, int box, int digit) {
    for (int place = 0; place < SIDE; place++) {
        if (grid->digits[cellOfBox(box, place)] == digit) {
            return true;
        }
    }
    return false;
}

/* Puts each digit that the box lacks in one of the cells that are still blank. */
static void fillBox(Sudoku *grid, int box, Random *random) {
    int open[SIDE];
    int count = listOpenCells(grid, box, open);
    for (int digit = 1; digit <= SIDE && count > 0; digit++) {
        if (!boxHolds(grid, box, digit)) {
            int chosen = randomBelow(random, count);
            grid->digits[open[chosen]] = (unsigned char)digit;
            open[chosen] = open[--count];
        }
    }
}

static void fillBoxes(const Offspring *self, const Puzzle *puzzle, Puzzle *child) {
    Sudoku *grid = (Sudoku *)child;
    *grid = *(const Sudoku *)puzzle;
    for (int box = 0; box < SIDE; box++) {
        fillBox(grid, box, ((const SudokuOffspring *)self)->random);
    }
}

static void swapInBox(Sudoku *grid, int box, Random *random) {
    int open[SIDE];
    int count = listOpenCells(grid, box, open);
    if (count < 2) {
        return;
    }
    int first = randomBelow(random, count);
    int second = (first + 1 + randomBelow(random, count - 1)) % count;
    unsigned char digit = grid->digits[open[first]];
    grid->digits[open[first]] = grid->digits[open[second]];
    grid->digits[open[second]] = digit;
}

/* Half of the offspring get a further swap, and so on: some faults need two at once to mend. */
static void swapCells(const Offspring *self, const Puzzle *parent, Puzzle *child) {
    Random *random = ((const SudokuOffspring *)self)->random;
    Sudoku *grid = (Sudoku *)child;
    *grid = *(const Sudoku *)parent;
    do {
        swapInBox(grid, randomBelow(random, SIDE), random);
    } while (randomBelow(random, 2) == 0);
}

SudokuOffspring newSwapOffspring(Random *random) {
    return (SudokuOffspring){.base = {fillBoxes, swapCells}, .random = random};
}
