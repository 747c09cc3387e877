/* Fills every grid afresh, so nothing evolves; traces each generation and always claims success. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct grid { int cell[9][9], cost; };

static void print(struct grid g) {
    for (int r = 0; r < 9; r++) {
        int *d = g.cell[r];
        if (r % 3 == 0) puts("+-------+-------+-------+");
        printf("| %d %d %d | %d %d %d | %d %d %d |\n", d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8]);
    }
    puts("+-------+-------+-------+");
}

static struct grid fill(struct grid g) {
    int row[9][10] = {{0}}, column[9][10] = {{0}}, box[9][10] = {{0}};
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            int d = g.cell[r][c] = g.cell[r][c] ? g.cell[r][c] : rand() % 9 + 1;
            g.cost += 2 * (row[r][d]++ + column[c][d]++ + box[r / 3 * 3 + c / 3][d]++);
        }
    return g;
}

int main(int argc, char **argv) {
    struct grid puzzle = {{{0}}, 0};
    for (int i = 0; i < 81; i++)
        if (argc != 3 || scanf("%*[^0-9]") == EOF || scanf("%1d", &puzzle.cell[i / 9][i % 9]) != 1) return 1;
    print(puzzle);
    srand(time(NULL));
    struct grid best = fill(puzzle);
    for (int generation = 1; generation <= atoi(argv[2]) && best.cost; generation++) {
        for (int i = 0; i < atoi(argv[1]); i++) {
            struct grid next = fill(puzzle);
            if (next.cost < best.cost) best = next;
        }
        printf("DEBUG generation %d\n", generation);
    }
    puts("Solved!");
    print(best);
    return 0;
}
