/* The two ways to breed grids. Neither changes a given, and neither uses crossover. */
#ifndef SUDOKU_OFFSPRING_H
#define SUDOKU_OFFSPRING_H

#include "Offspring.h"
#include "Random.h"

typedef struct SudokuOffspring {
    Offspring base;
    Random *random; /* Borrowed. */
    int mutationPercent;
} SudokuOffspring;

/* The assignment's strategy: a blank starts as any digit, and in an offspring it changes to
 * another with a chance of `mutationPercent`. */
SudokuOffspring newLiteralOffspring(Random *random, int mutationPercent);

/* Each box starts with the digits that it lacks, shuffled, and an offspring swaps cells inside
 * boxes. Every box therefore always holds 1 to 9, and only rows and columns can be wrong. */
SudokuOffspring newSwapOffspring(Random *random);

#endif
