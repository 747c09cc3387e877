// Solves a Sudoku with the genetic algorithm exactly as the assignment gives
// it.
#include <cstdlib>
#include <ctime>

#include "GeneticAlgorithm.h"
#include "SudokuEvolution.h"

int main(int argc, char* argv[]) {
  if (argc != 3 || std::atoi(argv[1]) < 1) {
    std::cerr << "Usage: solver POPULATION MAX_GENERATIONS\n";
    return 1;
  }
  std::srand(std::time(nullptr));

  Sudoku start;
  std::cout << "Enter the puzzle to be solved (81 digits, 0 for a blank): ";
  if (!(std::cin >> start)) {
    std::cerr << "A puzzle needs 81 digits.\n";
    return 1;
  }
  std::cout << start;

  SudokuOffspring offspring;
  SudokuFactory factory(start, offspring);
  SudokuFitness fitness;
  SudokuPopulation population(factory, fitness);
  int generations = GeneticAlgorithm(std::atoi(argv[1]), std::atoi(argv[2])).run(&population);

  if (population.bestFitness() == 0) {
    std::cout << "Found a solution in generation " << generations << ":\n"
              << population.bestIndividual();
  } else {
    std::cout << "Max generations met. The closest grid:\n"
              << population.bestIndividual() << "Fitness= " << population.bestFitness() << '\n';
  }
  return 0;
}
