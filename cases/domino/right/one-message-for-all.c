/* Says the same of a number out of range as of too few numbers and too many. */
#include <stdio.h>

int table[7][7];

int read_grid(int grid[]) {
    int spare;
    for (int i = 0; i < 56; i++) {
        if (scanf("%d", &grid[i]) != 1 || grid[i] < 0 || grid[i] > 6) {
            return 0;
        }
    }
    return scanf("%d", &spare) == EOF;
}

void show(int cover[], int number) {
    if (number > 1) {
        printf("\n\n\n");
    }
    for (int i = 0; i < 56; i++) {
        printf("%3d%s", cover[i], i % 8 == 7 ? "\n" : "");
    }
}

int solve(int grid[], int cover[], int used[], int found) {
    int cell = 0;
    while (cell < 56 && cover[cell]) {
        cell++;
    }
    if (cell == 56) {
        show(cover, found + 1);
        return found + 1;
    }
    int steps[2] = {1, 8};
    for (int i = 0; i < 2; i++) {
        int other = cell + steps[i];
        if (steps[i] == 1 && cell % 8 == 7) {
            continue;
        }
        if (other >= 56 || cover[other]) {
            continue;
        }
        int piece = table[grid[cell]][grid[other]];
        if (used[piece]) {
            continue;
        }
        used[piece] = 1;
        cover[cell] = cover[other] = piece;
        found = solve(grid, cover, used, found);
        used[piece] = cover[cell] = cover[other] = 0;
    }
    return found;
}

int main(void) {
    int grid[56], cover[56] = {0}, used[29] = {0};
    for (int a = 0, piece = 1; a < 7; a++) {
        for (int b = a; b < 7; b++) {
            table[a][b] = table[b][a] = piece++;
        }
    }
    printf("Enter the grid: ");
    if (!read_grid(grid)) {
        printf("Invalid input\n");
        return 1;
    }
    if (solve(grid, cover, used, 0) == 0) {
        printf("No solution\n");
    }
    return 0;
}
