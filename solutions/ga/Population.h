/* Abstract: the candidates that are alive, and the best one seen so far. */
#ifndef POPULATION_H
#define POPULATION_H

#include "Puzzle.h"

typedef struct Population Population;
struct Population {
    /* Makes a first generation of `size` >= 1 members; false when memory runs out. The other
     * methods may be called once it has succeeded. */
    bool (*construct)(Population *self, int size);
    /* Removes the least fit `percent` of the members, but never the last one. */
    void (*cull)(Population *self, int percent);
    /* Refills the population to its first size. */
    void (*newGeneration)(Population *self);
    int (*bestFitness)(const Population *self);
    /* The population owns the result, which changes with the next generation. */
    const Puzzle *(*bestIndividual)(const Population *self);
};

#endif
