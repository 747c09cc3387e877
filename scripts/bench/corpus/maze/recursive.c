#include <limits.h>
#include <stdio.h>
#include <string.h>

struct Maze {
  int h;
  int w;
  char cell[100][101];
  int best[100][100];
  int shortest;
};

int inside(struct Maze *mz, int y, int x) {
  return y >= 0 && y < mz->h && x >= 0 && x < mz->w;
}

void explore(struct Maze *mz, int y, int x, int len) {
  if (!inside(mz, y, x)) return;
  if (mz->cell[y][x] == '#') return;
  if (len >= mz->best[y][x] || len >= mz->shortest) return;
  mz->best[y][x] = len;
  if (mz->cell[y][x] == 'E') {
    mz->shortest = len;
    return;
  }
  explore(mz, y, x + 1, len + 1);
  explore(mz, y + 1, x, len + 1);
  explore(mz, y, x - 1, len + 1);
  explore(mz, y - 1, x, len + 1);
}

void load(struct Maze *mz) {
  scanf("%d %d", &mz->h, &mz->w);
  mz->shortest = INT_MAX;
  for (int y = 0; y < mz->h; ++y) {
    scanf("%100s", mz->cell[y]);
    for (int x = 0; x < mz->w; ++x) mz->best[y][x] = INT_MAX;
  }
}

int main(void) {
  static struct Maze mz;
  load(&mz);
  for (int y = 0; y < mz.h; ++y) {
    char *s = strchr(mz.cell[y], 'S');
    if (s) explore(&mz, y, s - mz.cell[y], 0);
  }
  printf("%d\n", mz.shortest == INT_MAX ? -1 : mz.shortest);
  return 0;
}
