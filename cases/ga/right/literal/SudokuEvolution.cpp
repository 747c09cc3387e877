#include "SudokuEvolution.h"

#include <algorithm>
#include <cstdlib>

#include "Settings.h"

int SudokuFitness::howFit(const Puzzle& puzzle) const {
  const Sudoku& grid = static_cast<const Sudoku&>(puzzle);
  int pairs = 0;
  for (int unit = 0; unit < 9; ++unit) {
    int top = unit / 3 * 3;
    int left = unit % 3 * 3;
    for (int i = 0; i < 9; ++i) {
      for (int j = 0; j < i; ++j) {
        pairs += grid.at(unit, i) == grid.at(unit, j);
        pairs += grid.at(i, unit) == grid.at(j, unit);
        pairs += grid.at(top + i / 3, left + i % 3) == grid.at(top + j / 3, left + j % 3);
      }
    }
  }
  return 2 * pairs;
}

std::unique_ptr<Puzzle> SudokuOffspring::makeOffspring(const Puzzle& parent) const {
  Sudoku* child = new Sudoku(static_cast<const Sudoku&>(parent));
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      if (child->isGiven(row, column)) continue;
      if (std::rand() % 100 >= kMutationPercent) continue;
      int digit;
      do {
        digit = std::rand() % 9 + 1;
      } while (kExcludeOldDigit && digit == child->at(row, column));
      child->set(row, column, digit);
    }
  }
  return std::unique_ptr<Puzzle>(child);
}

std::unique_ptr<Puzzle> SudokuFactory::createPuzzle() const {
  Sudoku* grid = new Sudoku(start_);
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      if (!grid->isGiven(row, column)) grid->set(row, column, std::rand() % 9 + 1);
    }
  }
  return std::unique_ptr<Puzzle>(grid);
}

std::unique_ptr<Puzzle> SudokuFactory::createPuzzle(const Puzzle& parent) const {
  return offspring_.makeOffspring(parent);
}

void SudokuPopulation::construct(int size) {
  size_ = size;
  members_.clear();
  while (members_.size() < size_) add(factory_.createPuzzle());
  rank();
}

void SudokuPopulation::cull(int percent) {
  members_.resize(std::max<size_t>(1, members_.size() * (100 - percent) / 100));
}

void SudokuPopulation::newGeneration() {
  size_t parents = members_.size();
  size_t children = kKeepSurvivors ? size_ - parents : size_;
  for (size_t i = 0; i < children; ++i) {
    add(factory_.createPuzzle(*members_[i % parents]));
  }
  if (!kKeepSurvivors) members_.erase(members_.begin(), members_.begin() + parents);
  rank();
}

void SudokuPopulation::add(std::unique_ptr<Puzzle> puzzle) {
  members_.emplace_back(static_cast<Sudoku*>(puzzle.release()));
  members_.back()->setFitness(fitness_.howFit(*members_.back()));
}

void SudokuPopulation::rank() {
  std::sort(members_.begin(), members_.end(),
            [](const std::unique_ptr<Sudoku>& a, const std::unique_ptr<Sudoku>& b) {
              return a->fitness() < b->fitness();
            });
}
