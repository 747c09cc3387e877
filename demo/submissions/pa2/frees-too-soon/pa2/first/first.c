#include <stdio.h>

static char cells[16][16];

/* How many other cells of its row, column and box hold `symbol`. */
static int rivals(int r, int c, char symbol) {
    char own = cells[r][c];
    cells[r][c] = '-';
    int count = 0;
    for (int i = 0; i < 16; i++) {
        count += (cells[r][i] == symbol) + (cells[i][c] == symbol) +
                 (cells[r - r % 4 + i / 4][c - c % 4 + i % 4] == symbol);
    }
    cells[r][c] = own;
    return count;
}

static char only_symbol(int r, int c) {
    char only = '-';
    for (const char *symbol = "FEDCBA9876543210"; *symbol; symbol++) {
        if (rivals(r, c, *symbol) == 0) {
            if (only != '-') {
                return '-';
            }
            only = *symbol;
        }
    }
    return only;
}

static int fill_pass(void) {
    int filled = 0;
    for (int i = 0; i < 256; i++) {
        char *cell = &cells[i / 16][i % 16];
        if (*cell == '-') {
            *cell = only_symbol(i / 16, i % 16);
            filled += *cell != '-';
        }
    }
    return filled;
}

int main(int argc, char **argv) {
    FILE *file = argc > 1 ? fopen(argv[1], "r") : NULL;
    for (int i = 0; i < 256; i++) {
        if (!file || fscanf(file, " %c", &cells[i / 16][i % 16]) != 1) {
            return 1;
        }
    }
    fclose(file);
    while (fill_pass() > 0) {
    }
    for (int i = 0; i < 256; i++) {
        if (cells[i / 16][i % 16] == '-' || rivals(i / 16, i % 16, cells[i / 16][i % 16])) {
            printf("no-solution");
            return 1;
        }
    }
    for (int i = 0; i < 256; i++) {
        printf("%c\t%s", cells[i / 16][i % 16], i % 16 == 15 ? "\n" : "");
    }
    return 0;
}
