/* Reads and prints a 16x16 grid: 16 lines of 16 tab-separated cells, 0-F or - for a blank. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 16
#define BOX 4
#define BLANK (-1)

/* Stops the program unless the file at `path` holds a grid. */
static void read_grid(const char *path, int grid[SIDE][SIDE]) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        exit(1);
    }
    fscanf(file, "\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    char word[3];
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (fscanf(file, "%2s", word) != 1 ||
                !(word[0] == '-' || isxdigit((unsigned char)word[0])) || word[1] != '\0') {
                fprintf(stderr, "%s: expected 16 rows of 16 cells, each 0-9, A-F or -\n", path);
                exit(1);
            }
            grid[row][column] = word[0] == '-' ? BLANK : (int)strtol(word, NULL, 16);
        }
    }
    if (fscanf(file, "%2s", word) == 1) {
        fprintf(stderr, "%s: expected nothing after 16 rows of 16 cells\n", path);
        exit(1);
    }
    fclose(file);
}

/* Prints a grid that has no blanks. */
static void print_grid(int grid[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            putchar("0123456789ABCDEF"[grid[row][column]]);
            putchar(column == SIDE - 1 ? '\n' : '\t');
        }
    }
}

#endif
