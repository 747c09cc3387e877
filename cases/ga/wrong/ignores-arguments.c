/* Always breeds 200 grids for 150 generations, and prints a pointer in place of the count. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void show(const int g[81]) {
    for (int r = 0; r < 9; r++) {
        const int *d = g + 9 * r;
        if (r % 3 == 0) puts("+-------+-------+-------+");
        printf("| %d %d %d | %d %d %d | %d %d %d |\n", d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8]);
    }
    puts("+-------+-------+-------+");
}

struct grid { int cell[81], cost; } pool[200];

static struct grid vary(struct grid g, const int puzzle[81], int percent) {
    int seen[3][9][10] = {{{0}}};
    g.cost = 0;
    for (int i = 0; i < 81; i++) {
        int d = g.cell[i] = puzzle[i] ? puzzle[i] : rand() % 100 < percent ? rand() % 9 + 1 : g.cell[i];
        g.cost += 2 * (seen[0][i / 9][d]++ + seen[1][i % 9][d]++ + seen[2][i / 27 * 3 + i % 9 / 3][d]++);
    }
    return g;
}

static int fitter(const void *a, const void *b) {
    return ((const struct grid *)a)->cost - ((const struct grid *)b)->cost;
}

int main(void) {
    int puzzle[81];
    for (int n = 0, c; n < 81 && (c = getchar()) != EOF;)
        if (c >= '0' && c <= '9') puzzle[n++] = c - '0';
    show(puzzle);
    srand(time(NULL));
    for (int generation = 0; generation == 0 || (generation <= 150 && pool[0].cost); generation++) {
        for (int i = generation ? 20 : 0; i < 200; i++)
            pool[i] = vary(pool[i % 20], puzzle, generation ? 5 : 100);
        qsort(pool, 200, sizeof *pool, fitter);
    }
    if (pool[0].cost) printf("Not solved. Fitness: %d\n", pool[0].cost);
    else printf("Solved in generation %p\n", (void *)pool);
    show(pool[0].cell);
    return 0;
}
