#ifndef SUDOKU_H_
#define SUDOKU_H_

#include "Puzzle.h"

// A 9x9 grid, its givens and its fitness.
class Sudoku : public Puzzle {
 public:
  void read(std::istream& in) override;
  void write(std::ostream& out) const override;

  int at(int row, int column) const { return digits_[row][column]; }
  bool isGiven(int row, int column) const { return given_[row][column]; }
  void set(int row, int column, int digit) { digits_[row][column] = digit; }
  int fitness() const { return fitness_; }
  void setFitness(int fitness) { fitness_ = fitness; }

 private:
  int digits_[9][9] = {};
  bool given_[9][9] = {};
  int fitness_ = 0;
};

std::istream& operator>>(std::istream& in, Puzzle& puzzle);
std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle);

#endif  // SUDOKU_H_
