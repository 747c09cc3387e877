#include "SudokuPopulation.h"

#include <limits.h>
#include <stdlib.h>

/* Adds an offspring of `parent`, or a random grid when it is NULL. */
static void addMember(SudokuPopulation *population, const Puzzle *parent) {
    Member *member = &population->members[population->alive++];
    Sudoku *grid = &member->grid;
    population->factory->createPuzzle(population->factory, parent, &grid->base);
    grid->fitness = population->fitness->howFit(population->fitness, &grid->base);
    member->birth = population->births++;
    if (grid->fitness < population->record) {
        population->record = grid->fitness;
        population->stagnation = 0;
    }
    if (grid->fitness < population->best.fitness) {
        population->best = *grid;
    }
}

static void startAfresh(SudokuPopulation *population) {
    population->alive = 0;
    population->record = INT_MAX;
    while (population->alive < population->size) {
        addMember(population, NULL);
    }
}

static bool construct(Population *self, int size) {
    SudokuPopulation *population = (SudokuPopulation *)self;
    free(population->members);
    population->members = calloc((size_t)size, sizeof(Member));
    if (population->members == NULL) {
        return false;
    }
    population->size = size;
    population->best.fitness = INT_MAX;
    startAfresh(population);
    return true;
}

/* The younger wins a tie, so that the search keeps moving where no single change helps. */
static int fitterFirst(const void *left, const void *right) {
    const Member *a = left;
    const Member *b = right;
    if (a->grid.fitness != b->grid.fitness) {
        return a->grid.fitness - b->grid.fitness;
    }
    return (a->birth < b->birth) - (a->birth > b->birth);
}

static void cull(Population *self, int percent) {
    SudokuPopulation *population = (SudokuPopulation *)self;
    qsort(population->members, (size_t)population->alive, sizeof(Member), fitterFirst);
    int survivors = (int)((long long)population->alive * (100 - percent) / 100);
    population->alive = survivors > 0 ? survivors : 1;
}

static void newGeneration(Population *self) {
    SudokuPopulation *population = (SudokuPopulation *)self;
    if (population->patience > 0 && population->stagnation >= population->patience) {
        startAfresh(population);
        return;
    }
    population->stagnation++;
    int survivors = population->alive;
    while (population->alive < population->size) {
        addMember(population, &population->members[population->alive % survivors].grid.base);
    }
}

static int bestFitness(const Population *self) {
    return ((const SudokuPopulation *)self)->best.fitness;
}

static const Puzzle *bestIndividual(const Population *self) {
    return &((const SudokuPopulation *)self)->best.base;
}

SudokuPopulation newSudokuPopulation(const PuzzleFactory *factory, const Fitness *fitness,
                                     int patience) {
    return (SudokuPopulation){
        .base = {construct, cull, newGeneration, bestFitness, bestIndividual},
        .factory = factory,
        .fitness = fitness,
        .patience = patience,
    };
}

void freeSudokuPopulation(SudokuPopulation *population) {
    free(population->members);
    population->members = NULL;
}
