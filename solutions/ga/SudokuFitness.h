/* Counts the ordered pairs of equal digits in every row, column and box. */
#ifndef SUDOKU_FITNESS_H
#define SUDOKU_FITNESS_H

#include "Fitness.h"

typedef struct SudokuFitness {
    Fitness base; /* Takes a Sudoku with no blanks. */
} SudokuFitness;

SudokuFitness newSudokuFitness(void);

#endif
