/* Solves a Sudoku by evolution: fill the blanks at random many times over, keep the tenth of the
 * grids with the fewest clashes, refill with slightly changed copies of them, and repeat.
 *
 * Invariant: every grid is full and keeps the givens, so one of fitness 0 is a solution.
 *
 * This file chooses the concrete classes and joins them; they meet only through the abstract ones.
 */
#include <stdlib.h>

#include "GeneticAlgorithm.h"
#include "Options.h"
#include "SudokuFactory.h"
#include "SudokuFitness.h"
#include "SudokuOffspring.h"
#include "SudokuPopulation.h"

/* The swap strategy starts afresh after breeding about this many grids without progress. */
enum {
    FRUITLESS_GRIDS = 15000
};

static int patienceFor(const Options *options) {
    return options->literal ? 0 : 5 + FRUITLESS_GRIDS / options->populationSize;
}

static void report(const Population *population, int generations) {
    const Puzzle *best = population->bestIndividual(population);
    int fitness = population->bestFitness(population);
    printf("%s after %d generation%s.\n", fitness == 0 ? "Solved" : "Not solved", generations,
           generations == 1 ? "" : "s");
    best->write(best, stdout);
    printf("Best fitness: %d\n", fitness);
}

static bool solve(const Sudoku *puzzle, const Options *options) {
    Random random = {(uint64_t)options->seed};
    SudokuOffspring offspring = options->literal
                                    ? newLiteralOffspring(&random, options->mutationPercent)
                                    : newSwapOffspring(&random);
    SudokuFactory factory = newSudokuFactory(puzzle, &offspring.base);
    SudokuFitness fitness = newSudokuFitness();
    SudokuPopulation population =
        newSudokuPopulation(&factory.base, &fitness.base, patienceFor(options));
    GeneticAlgorithm algorithm =
        newGeneticAlgorithm(options->populationSize, options->maxGenerations);

    int generations = algorithm.run(&algorithm, &population.base);
    if (generations < 0) {
        fprintf(stderr, "solver: no memory for %d grids\n", options->populationSize);
    } else {
        report(&population.base, generations);
    }
    freeSudokuPopulation(&population);
    return generations >= 0;
}

int main(int argc, char **argv) {
    Options options;
    Sudoku puzzle = newSudoku();
    if (!parseOptions(argc, argv, &options) || !puzzle.base.read(&puzzle.base, stdin, stderr)) {
        return EXIT_FAILURE;
    }
    puts("Puzzle:");
    puzzle.base.write(&puzzle.base, stdout);
    return solve(&puzzle, &options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
