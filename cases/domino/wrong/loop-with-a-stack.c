/* Searches with a loop and a stack of its own, not by recursion. */
#include <stdio.h>

int table[7][7];

int read_grid(int grid[]) {
    for (int i = 0; i < 56; i++) {
        if (scanf("%d", &grid[i]) != 1 || grid[i] < 0 || grid[i] > 6) {
            printf("Bad input\n");
            return 0;
        }
    }
    return 1;
}

void show(int cover[], int number) {
    if (number > 1) printf("\n\n\n");
    for (int i = 0; i < 56; i++) printf("%3d%s", cover[i], i % 8 == 7 ? "\n" : "");
}

int solve(int grid[], int cover[], int used[], int found) {
    int cells[29] = {0}, others[29] = {0}, tried[29] = {0};
    for (int depth = 0; depth >= 0;) {
        if (depth == 28) show(cover, ++found);
        if (depth == 28 || tried[depth] == 2) {
            if (--depth < 0) break;
            used[cover[cells[depth]]] = 0;
            cover[cells[depth]] = cover[others[depth]] = 0;
            continue;
        }
        int cell = cells[depth], other = cell + (tried[depth]++ ? 8 : 1);
        if (other >= 56 || cover[other] || (other == cell + 1 && cell % 8 == 7)) continue;
        int piece = table[grid[cell]][grid[other]];
        if (used[piece]) continue;
        used[piece] = 1;
        cover[cell] = cover[other] = piece;
        others[depth++] = other;
        while (cell < 56 && cover[cell]) cell++;
        cells[depth] = cell;
        tried[depth] = 0;
    }
    return found;
}

int main(void) {
    int grid[56], cover[56] = {0}, used[29] = {0};
    for (int a = 0, piece = 1; a < 7; a++)
        for (int b = a; b < 7; b++) table[a][b] = table[b][a] = piece++;
    printf("Enter the grid: ");
    if (!read_grid(grid)) return 1;
    if (solve(grid, cover, used, 0) == 0) printf("No solution\n");
    return 0;
}
