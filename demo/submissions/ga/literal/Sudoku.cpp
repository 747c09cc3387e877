#include "Sudoku.h"

void Sudoku::read(std::istream& in) {
  int count = 0;
  char c;
  while (count < 81 && in.get(c)) {
    if (c >= '0' && c <= '9') {
      digits_[count / 9][count % 9] = c - '0';
      given_[count / 9][count % 9] = c != '0';
      ++count;
    }
  }
}

void Sudoku::write(std::ostream& out) const {
  const char kBorder[] = "+-------+-------+-------+\n";
  out << kBorder;
  for (int row = 0; row < 9; ++row) {
    out << '|';
    for (int column = 0; column < 9; ++column) {
      int digit = digits_[row][column];
      out << ' ' << (digit == 0 ? ' ' : static_cast<char>('0' + digit));
      if (column % 3 == 2) out << " |";
    }
    out << '\n';
    if (row % 3 == 2) out << kBorder;
  }
}

std::istream& operator>>(std::istream& in, Puzzle& puzzle) {
  puzzle.read(in);
  return in;
}

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
  puzzle.write(out);
  return out;
}
