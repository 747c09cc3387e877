#include <stdio.h>
#define SIZE 4096
int ring[SIZE];
int first = 0, count = 0;
char field[110][110];
int seen[110][110];
int moves[4][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

void
put(int value)
{
  ring[(first + count) % SIZE] = value;
  count++;
}

int
take()
{
  int value = ring[first];
  first = (first + 1) % SIZE;
  count--;
  return value;
}

int
solve(int n, int m)
{
  int level = 0;
  while (count > 0) {
    int batch = count;
    while (batch-- > 0) {
      int code = take();
      int x = code / m;
      int y = code % m;
      if (field[x][y] == 'E') {
        return level;
      }
      for (int k = 0; k < 4; k++) {
        int xx = x + moves[k][0];
        int yy = y + moves[k][1];
        if (xx >= 0 && xx < n && yy >= 0 && yy < m) {
          if (seen[xx][yy] == 0 && field[xx][yy] != '#') {
            seen[xx][yy] = 1;
            put(xx * m + yy);
          }
        }
      }
    }
    level++;
  }
  return -1;
}

int
main()
{
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) {
      scanf(" %c", &field[i][j]);
      if (field[i][j] == 'S') {
        seen[i][j] = 1;
        put(i * m + j);
      }
    }
  }
  int result = solve(n, m);
  printf("%d\n", result);
  return 0;
}
