#include "GeneticAlgorithm.h"

enum {
    CULL_PERCENT = 90
};

static int run(const GeneticAlgorithm *self, Population *population) {
    if (!population->construct(population, self->populationSize)) {
        return -1;
    }
    int generations = 0;
    while (population->bestFitness(population) > 0 && generations < self->maxGenerations) {
        population->cull(population, CULL_PERCENT);
        population->newGeneration(population);
        generations++;
    }
    return generations;
}

GeneticAlgorithm newGeneticAlgorithm(int populationSize, int maxGenerations) {
    return (GeneticAlgorithm){run, populationSize, maxGenerations};
}
