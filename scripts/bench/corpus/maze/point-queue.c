#include <stdbool.h>
#include <stdio.h>
#define MAX 100

typedef struct {
  int r;
  int c;
  int d;
} Point;

char maze[MAX][MAX + 1];
bool visited[MAX][MAX];
Point queue[MAX * MAX];
int rows, cols;

bool isValid(int r, int c) {
  return r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] != '#' &&
         !visited[r][c];
}

int shortestPath(Point start) {
  int dr[] = {-1, 1, 0, 0};
  int dc[] = {0, 0, -1, 1};
  int front = 0;
  int back = 0;
  queue[back++] = start;
  visited[start.r][start.c] = true;
  while (front < back) {
    Point p = queue[front++];
    if (maze[p.r][p.c] == 'E') {
      return p.d;
    }
    for (int i = 0; i < 4; i++) {
      int nr = p.r + dr[i];
      int nc = p.c + dc[i];
      if (isValid(nr, nc)) {
        visited[nr][nc] = true;
        Point next = {nr, nc, p.d + 1};
        queue[back++] = next;
      }
    }
  }
  return -1;
}

int main() {
  Point start = {0, 0, 0};
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows; i++) {
    scanf("%s", maze[i]);
    for (int j = 0; j < cols; j++) {
      if (maze[i][j] == 'S') {
        start.r = i;
        start.c = j;
      }
    }
  }
  printf("%d\n", shortestPath(start));
  return 0;
}
