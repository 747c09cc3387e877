/* Abstract: how far a candidate is from being a solution. */
#ifndef FITNESS_H
#define FITNESS_H

#include "Puzzle.h"

typedef struct Fitness Fitness;
struct Fitness {
    /* Lower is better, and 0 means solved. */
    int (*howFit)(const Fitness *self, const Puzzle *puzzle);
};

#endif
