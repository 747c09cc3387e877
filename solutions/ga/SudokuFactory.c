#include "SudokuFactory.h"

static void createPuzzle(const PuzzleFactory *self, const Puzzle *parent, Puzzle *child) {
    const SudokuFactory *factory = (const SudokuFactory *)self;
    const Offspring *strategy = factory->strategy;
    if (parent == NULL) {
        strategy->makeFounder(strategy, &factory->puzzle->base, child);
    } else {
        strategy->makeOffspring(strategy, parent, child);
    }
}

SudokuFactory newSudokuFactory(const Sudoku *puzzle, const Offspring *strategy) {
    return (SudokuFactory){{createPuzzle}, puzzle, strategy};
}
