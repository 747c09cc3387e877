#include <stdio.h>
#include <string.h>
#define W 128

struct front {
  int cells[W * W];
  int begin, end;
  char paint;
};

static char board[W * W];
static struct front ends[2];

static void seed(struct front* f, char paint) {
  f->paint = paint;
  f->cells[f->end++] = (char*)memchr(board, paint, sizeof board) - board;
}

static int advance(struct front* f, char other) {
  static const int offsets[] = {-W, -1, 1, W};
  for (int stop = f->end; f->begin < stop; f->begin++)
    for (const int* o = offsets; o != offsets + 4; o++) {
      int p = f->cells[f->begin] + *o;
      if (board[p] == other)
        return 1;
      if (board[p] == '.') {
        board[p] = f->paint;
        f->cells[f->end++] = p;
      }
    }
  return 0;
}

static int meet(void) {
  for (int turn = 0;; turn++) {
    struct front* f = &ends[turn & 1];
    if (f->begin == f->end)
      return -1;
    if (advance(f, ends[~turn & 1].paint))
      return turn + 1;
  }
}

int main(void) {
  int lines;
  scanf("%d%*d", &lines);
  for (char* p = board + W + 1; lines--; p += W)
    scanf("%s", p);
  seed(ends, 'S');
  seed(ends + 1, 'E');
  return printf("%d\n", meet()) < 0;
}
