/* A population of grids, which can start afresh when it stops improving. */
#ifndef SUDOKU_POPULATION_H
#define SUDOKU_POPULATION_H

#include "Fitness.h"
#include "Population.h"
#include "PuzzleFactory.h"
#include "Sudoku.h"

typedef struct Member {
    Sudoku grid;
    long long birth; /* Higher is younger. */
} Member;

typedef struct SudokuPopulation {
    Population base;
    const PuzzleFactory *factory;
    const Fitness *fitness;
    int patience;
    Member *members; /* Room for `size`, of which the first `alive` are in use. */
    int size;
    int alive;
    long long births;
    int record;     /* The best fitness since the last fresh start. */
    int stagnation; /* Generations since `record` fell. */
    Sudoku best;    /* The best grid of the whole run. */
} SudokuPopulation;

/* Borrows `factory` and `fitness`. After `patience` generations without progress the next one is
 * random again; 0 means never. Release the result with freeSudokuPopulation. */
SudokuPopulation newSudokuPopulation(const PuzzleFactory *factory, const Fitness *fitness,
                                     int patience);

void freeSudokuPopulation(SudokuPopulation *population);

#endif
