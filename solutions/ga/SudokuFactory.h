/* Makes the candidates for one puzzle with an offspring strategy. */
#ifndef SUDOKU_FACTORY_H
#define SUDOKU_FACTORY_H

#include "Offspring.h"
#include "PuzzleFactory.h"
#include "Sudoku.h"

typedef struct SudokuFactory {
    PuzzleFactory base;
    const Sudoku *puzzle;
    const Offspring *strategy;
} SudokuFactory;

/* Borrows both arguments. */
SudokuFactory newSudokuFactory(const Sudoku *puzzle, const Offspring *strategy);

#endif
