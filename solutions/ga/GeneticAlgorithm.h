/* The loop of cull and refill. It knows the abstract classes only. */
#ifndef GENETIC_ALGORITHM_H
#define GENETIC_ALGORITHM_H

#include "Population.h"

typedef struct GeneticAlgorithm GeneticAlgorithm;
struct GeneticAlgorithm {
    /* Evolves `population` until its best fitness is 0 or the limit is reached. Returns how many
     * generations were bred after the first, or -1 when memory runs out. */
    int (*run)(const GeneticAlgorithm *self, Population *population);
    int populationSize;
    int maxGenerations;
};

GeneticAlgorithm newGeneticAlgorithm(int populationSize, int maxGenerations);

#endif
