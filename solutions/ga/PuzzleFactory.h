/* Abstract: the source of every member of a population. */
#ifndef PUZZLE_FACTORY_H
#define PUZZLE_FACTORY_H

#include "Puzzle.h"

typedef struct PuzzleFactory PuzzleFactory;
struct PuzzleFactory {
    /* Overwrites `child` with an offspring of `parent`, or with a new random candidate when
     * `parent` is NULL. */
    void (*createPuzzle)(const PuzzleFactory *self, const Puzzle *parent, Puzzle *child);
};

#endif
