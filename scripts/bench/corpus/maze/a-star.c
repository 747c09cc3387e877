#include <stdio.h>
#include <stdlib.h>

struct state {
    int f, g, i, j;
};
struct state heap[50000];
int heap_size, ti, tj;
char map[103][103];

void push(int g, int i, int j)
{
    if (map[i][j] == 0 || map[i][j] == '#')
        return;
    struct state s = { g + abs(i - ti) + abs(j - tj), g, i, j };
    int k = ++heap_size;
    while (k > 1 && heap[k / 2].f > s.f) {
        heap[k] = heap[k / 2];
        k /= 2;
    }
    heap[k] = s;
}

struct state pop(void)
{
    struct state top = heap[1], moved = heap[heap_size--];
    int k = 1;
    while (2 * k <= heap_size) {
        int child = 2 * k;
        if (child < heap_size && heap[child + 1].f < heap[child].f)
            child++;
        if (heap[child].f >= moved.f)
            break;
        heap[k] = heap[child];
        k = child;
    }
    heap[k] = moved;
    return top;
}

int main(void)
{
    int R, C, si = 0, sj = 0;
    scanf("%d%d", &R, &C);
    for (int i = 1; i <= R; i++) {
        scanf("%s", map[i] + 1);
        for (int j = 1; j <= C; j++) {
            if (map[i][j] == 'S')
                si = i, sj = j;
            if (map[i][j] == 'E')
                ti = i, tj = j;
        }
    }
    push(0, si, sj);
    while (heap_size) {
        struct state s = pop();
        if (s.f == s.g) {
            printf("%d\n", s.g);
            return 0;
        }
        if (map[s.i][s.j] == '#')
            continue;
        map[s.i][s.j] = '#';
        for (int d = -1; d <= 1; d += 2) {
            push(s.g + 1, s.i + d, s.j);
            push(s.g + 1, s.i, s.j + d);
        }
    }
    puts("-1");
}
