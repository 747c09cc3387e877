#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int row;
  int col;
  int steps;
  struct Node* next;
} Node;

typedef struct {
  Node* front;
  Node* rear;
} Queue;

void enqueue(Queue* q, int row, int col, int steps) {
  Node* node = (Node*)malloc(sizeof(Node));
  node->row = row;
  node->col = col;
  node->steps = steps;
  node->next = NULL;
  if (q->front == NULL) {
    q->front = node;
  } else {
    q->rear->next = node;
  }
  q->rear = node;
}

Node dequeue(Queue* q) {
  Node* old = q->front;
  Node copy = *old;
  q->front = old->next;
  free(old);
  return copy;
}

char** readMaze(int rows, int cols, Queue* q) {
  char** maze = (char**)malloc(rows * sizeof(char*));
  for (int i = 0; i < rows; i++) {
    maze[i] = (char*)malloc(cols * sizeof(char));
    for (int j = 0; j < cols; j++) {
      scanf(" %c", &maze[i][j]);
      if (maze[i][j] == 'S') {
        enqueue(q, i, j, 0);
      }
    }
  }
  return maze;
}

int main() {
  int rows, cols;
  int answer = -1;
  Queue q = {NULL, NULL};
  scanf("%d %d", &rows, &cols);
  char** maze = readMaze(rows, cols, &q);
  while (q.front != NULL) {
    Node cur = dequeue(&q);
    if (cur.row < 0 || cur.row >= rows || cur.col < 0 || cur.col >= cols ||
        maze[cur.row][cur.col] == '#') {
      continue;
    }
    if (maze[cur.row][cur.col] == 'E') {
      answer = cur.steps;
    }
    maze[cur.row][cur.col] = '#';
    enqueue(&q, cur.row - 1, cur.col, cur.steps + 1);
    enqueue(&q, cur.row + 1, cur.col, cur.steps + 1);
    enqueue(&q, cur.row, cur.col - 1, cur.steps + 1);
    enqueue(&q, cur.row, cur.col + 1, cur.steps + 1);
  }
  printf("%d\n", answer);
  for (int i = 0; i < rows; i++) {
    free(maze[i]);
  }
  free(maze);
  return 0;
}
