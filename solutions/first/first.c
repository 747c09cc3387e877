/* Completes a 16x16 grid without guessing.
 *
 * Idea: a blank is certain if only one symbol fits it (a naked single), or if it is the only place
 * for some symbol in its row, column or box (a hidden single). Filling one can make others certain,
 * so pass over the grid until a whole pass fills nothing.
 * Invariant: no symbol is twice in a row, column or box, so a grid with no blanks is solved.
 */
#include <stdbool.h>

#include "grid.h"

/* Whether the cell is blank, and `symbol` is missing from its row, its column and its box. */
static bool fits(int grid[SIDE][SIDE], int row, int column, int symbol) {
    if (grid[row][column] != BLANK) {
        return false;
    }
    int top = row - row % BOX;
    int left = column - column % BOX;
    for (int i = 0; i < SIDE; i++) {
        if (grid[row][i] == symbol || grid[i][column] == symbol ||
            grid[top + i / BOX][left + i % BOX] == symbol) {
            return false;
        }
    }
    return true;
}

/* Takes each given out, and sees whether it would fit back in. */
static bool givens_clash(int grid[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int given = grid[row][column];
            grid[row][column] = BLANK;
            bool clashes = given != BLANK && !fits(grid, row, column, given);
            grid[row][column] = given;
            if (clashes) {
                return true;
            }
        }
    }
    return false;
}

/* Fills a cell if only one symbol fits it. */
static void fill_naked_single(int grid[SIDE][SIDE], int row, int column) {
    int choices = 0;
    int choice = BLANK;
    for (int symbol = 0; symbol < SIDE; symbol++) {
        if (fits(grid, row, column, symbol)) {
            choices++;
            choice = symbol;
        }
    }
    if (choices == 1) {
        grid[row][column] = choice;
    }
}

/* Places each symbol that fits only one cell of a rectangle: a row, a column or a box. */
static void fill_hidden_singles(int grid[SIDE][SIDE], int top, int left, int height, int width) {
    for (int symbol = 0; symbol < SIDE; symbol++) {
        int places = 0;
        int *place = NULL;
        for (int row = top; row < top + height; row++) {
            for (int column = left; column < left + width; column++) {
                if (fits(grid, row, column, symbol)) {
                    places++;
                    place = &grid[row][column];
                }
            }
        }
        if (places == 1) {
            *place = symbol;
        }
    }
}

static int count_blanks(int grid[SIDE][SIDE]) {
    int blanks = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (grid[row][column] == BLANK) {
                blanks++;
            }
        }
    }
    return blanks;
}

/* Fills every blank that is certain, and says whether that was all of them. */
static bool solve(int grid[SIDE][SIDE]) {
    int blanks;
    do {
        blanks = count_blanks(grid);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                fill_naked_single(grid, row, column);
            }
        }
        for (int i = 0; i < SIDE; i++) {
            fill_hidden_singles(grid, i, 0, 1, SIDE);                          /* row i */
            fill_hidden_singles(grid, 0, i, SIDE, 1);                          /* column i */
            fill_hidden_singles(grid, i / BOX * BOX, i % BOX * BOX, BOX, BOX); /* box i */
        }
    } while (count_blanks(grid) < blanks);
    return blanks == 0;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: first FILE\n");
        return 1;
    }
    int grid[SIDE][SIDE];
    read_grid(argv[1], grid);
    if (!givens_clash(grid) && solve(grid)) {
        print_grid(grid);
    } else {
        puts("no-solution");
    }
    return 0;
}
