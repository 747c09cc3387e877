#include <stdio.h>
#define FAR 99999
int cost[102][102];
int open_cell[102][102];
int height, width;

int smaller(int a, int b) {
  if (a < b)
    return a;
  else
    return b;
}

int sweep(void) {
  int r, c, changed = 0;
  for (r = 1; r <= height; r++) {
    for (c = 1; c <= width; c++) {
      int via = smaller(smaller(cost[r - 1][c], cost[r + 1][c]),
                        smaller(cost[r][c - 1], cost[r][c + 1])) +
                1;
      if (open_cell[r][c] && via < cost[r][c]) {
        cost[r][c] = via;
        changed = 1;
      }
    }
  }
  return changed;
}

int main(void) {
  int r, c, goal_r = 0, goal_c = 0;
  char symbol;
  if (scanf("%d%d", &height, &width) != 2)
    return 1;
  for (r = 0; r < 102; r++)
    for (c = 0; c < 102; c++)
      cost[r][c] = FAR;
  for (r = 1; r <= height; r++) {
    for (c = 1; c <= width; c++) {
      scanf(" %c", &symbol);
      open_cell[r][c] = symbol != '#';
      switch (symbol) {
      case 'S':
        cost[r][c] = 0;
        break;
      case 'E':
        goal_r = r;
        goal_c = c;
        break;
      }
    }
  }
  while (sweep()) {
  }
  if (cost[goal_r][goal_c] == FAR)
    puts("-1");
  else
    printf("%d\n", cost[goal_r][goal_c]);
  return 0;
}
