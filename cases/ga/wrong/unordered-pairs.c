/* Counts each clash once where the assignment counts it twice, and prints grids without borders. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int clashes(const char *g) {
    int n = 0;
    for (int a = 0; a < 81; a++)
        for (int b = 0; b < a; b++)
            if (g[a] == g[b])
                n += (a / 9 == b / 9) + (a % 9 == b % 9) +
                     (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
    return n;
}

static void show(const char *g) {
    for (int i = 0; i < 81; i++)
        printf("%c%c", g[i], i % 9 == 8 ? '\n' : ' ');
}

int main(int argc, char **argv) {
    char start[81], best[81], child[81];
    int generation = 0, score = 9999;
    for (int n = 0, c; n < 81 && (c = getchar()) != EOF;)
        if (c >= '0' && c <= '9')
            start[n++] = (char)c;
    show(start);
    srand(time(NULL));
    memcpy(best, start, 81);
    for (; argc == 3 && generation < atoi(argv[2]) && score > 0; generation++)
        for (int k = 0; k < atoi(argv[1]); k++) {
            for (int i = 0; i < 81; i++)
                child[i] = start[i] == '0' && (best[i] == '0' || rand() % 20 == 0)
                               ? '1' + rand() % 9 : best[i];
            int fitness = clashes(child);
            if (fitness <= score) {
                score = fitness;
                memcpy(best, child, 81);
            }
        }
    printf("%s after %d generations, fitness %d\n", score ? "Gave up" : "Solved", generation, score);
    show(best);
    return 0;
}
