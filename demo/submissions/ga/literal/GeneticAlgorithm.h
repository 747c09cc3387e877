#ifndef GENETIC_ALGORITHM_H_
#define GENETIC_ALGORITHM_H_

#include "Puzzle.h"

// Evolves any kind of population.
class GeneticAlgorithm {
 public:
  GeneticAlgorithm(int size, int limit) : size_(size), limit_(limit) {}

  // Returns the number of generations bred.
  int run(Population* population) const {
    population->construct(size_);
    int generation = 0;
    for (; generation < limit_ && population->bestFitness() > 0; ++generation) {
      population->cull(90);
      population->newGeneration();
    }
    return generation;
  }

 private:
  int size_;
  int limit_;
};

#endif  // GENETIC_ALGORITHM_H_
