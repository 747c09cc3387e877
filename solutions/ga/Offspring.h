/* Abstract: a strategy for breeding candidates. */
#ifndef OFFSPRING_H
#define OFFSPRING_H

#include "Puzzle.h"

/* Both methods overwrite `child`, which the caller owns and which is of the parent's kind. */
typedef struct Offspring Offspring;
struct Offspring {
    /* Fills the blanks of `puzzle` at random, in a way that makeOffspring can build on. */
    void (*makeFounder)(const Offspring *self, const Puzzle *puzzle, Puzzle *child);
    /* Makes a slightly changed copy of `parent`. */
    void (*makeOffspring)(const Offspring *self, const Puzzle *parent, Puzzle *child);
};

#endif
