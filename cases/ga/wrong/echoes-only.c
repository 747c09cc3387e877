/* Prints the puzzle and gives up. */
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

int main(void) {
    int puzzle[81];
    for (int n = 0, c; n < 81 && (c = getchar()) != EOF;)
        if (c >= '0' && c <= '9') puzzle[n++] = c - '0';
    show(puzzle);
    puts("Not solved after 0 generations.");
    return 0;
}
