// Takes the first word of the input for the puzzle, never prints it, and mutates givens as well.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

static int cost(const std::string& grid) {
  int total = 0;
  for (int unit = 0; unit < 9; ++unit) {
    int seen[3][256] = {};
    for (int i = 0; i < 9; ++i) {
      int cells[] = {unit * 9 + i, i * 9 + unit, unit / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3};
      for (int kind = 0; kind < 3; ++kind) total += 2 * seen[kind][grid[cells[kind]] & 255]++;
    }
  }
  return total;
}

int main(int argc, char* argv[]) {
  if (argc != 3) return 1;
  std::srand(std::time(nullptr));
  std::string best;
  std::cin >> best;
  best.resize(81, '0');
  for (char& c : best)
    if (c == '0') c = '1' + std::rand() % 9;
  for (int left = std::atoi(argv[1]) * std::atoi(argv[2]); left > 0 && cost(best) > 0; --left) {
    std::string child = best;
    child[std::rand() % 81] = '1' + std::rand() % 9;
    if (cost(child) <= cost(best)) best = child;
  }
  for (int row = 0; row < 9; ++row) std::cout << best.substr(row * 9, 9) << '\n';
  std::cout << "Best fitness: " << cost(best) << '\n';
}
