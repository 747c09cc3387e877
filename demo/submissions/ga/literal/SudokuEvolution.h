#ifndef SUDOKU_EVOLUTION_H_
#define SUDOKU_EVOLUTION_H_

#include <vector>

#include "Sudoku.h"

// Counts ordered pairs of equal digits in each row, column and box.
class SudokuFitness : public Fitness {
 public:
  int howFit(const Puzzle& puzzle) const override;
};

// Changes each cell that is not a given with a small probability.
class SudokuOffspring : public Offspring {
 public:
  std::unique_ptr<Puzzle> makeOffspring(const Puzzle& parent) const override;
};

// Makes the grids for one puzzle. Both arguments must outlive it.
class SudokuFactory : public PuzzleFactory {
 public:
  SudokuFactory(const Sudoku& start, const Offspring& offspring)
      : start_(start), offspring_(offspring) {}
  std::unique_ptr<Puzzle> createPuzzle() const override;
  std::unique_ptr<Puzzle> createPuzzle(const Puzzle& parent) const override;

 private:
  const Sudoku& start_;
  const Offspring& offspring_;
};

// Holds its grids in order of fitness. Both arguments must outlive it.
class SudokuPopulation : public Population {
 public:
  SudokuPopulation(const PuzzleFactory& factory, const Fitness& fitness)
      : factory_(factory), fitness_(fitness) {}
  void construct(int size) override;
  void cull(int percent) override;
  void newGeneration() override;
  int bestFitness() const override { return members_[0]->fitness(); }
  const Puzzle& bestIndividual() const override { return *members_[0]; }

 private:
  void add(std::unique_ptr<Puzzle> puzzle);
  void rank();

  const PuzzleFactory& factory_;
  const Fitness& fitness_;
  std::vector<std::unique_ptr<Sudoku>> members_;
  size_t size_ = 0;
};

#endif  // SUDOKU_EVOLUTION_H_
