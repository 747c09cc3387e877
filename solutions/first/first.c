/* Completes a 16x16 grid without guessing.
 *
 * Idea: a unit is a row, a column or a box. A blank is certain when only one symbol fits it (a
 * naked single), or when it is the only place in a unit where a symbol fits (a hidden single).
 * Fill such blanks until a whole pass finds none.
 *
 * Invariant: no unit holds a symbol twice, so a grid with no blanks left is solved.
 */
#include "grid.h"

enum {
    UNITS = 3 * SIDE, /* the rows, then the columns, then the boxes */
};

typedef struct {
    int grid[CELLS];
    bool holds[UNITS][SIDE]; /* whether each unit has each symbol yet */
    int blanks;
} Board;

static int row_of(int cell) {
    return cell / SIDE;
}

static int column_of(int cell) {
    return SIDE + cell % SIDE;
}

static int box_of(int cell) {
    return 2 * SIDE + cell / SIDE / BOX * BOX + cell % SIDE / BOX;
}

static bool fits(const Board *board, int cell, int symbol) {
    return board->grid[cell] == BLANK && !board->holds[row_of(cell)][symbol] &&
           !board->holds[column_of(cell)][symbol] && !board->holds[box_of(cell)][symbol];
}

static void place(Board *board, int cell, int symbol) {
    board->grid[cell] = symbol;
    board->holds[row_of(cell)][symbol] = true;
    board->holds[column_of(cell)][symbol] = true;
    board->holds[box_of(cell)][symbol] = true;
    board->blanks--;
}

/* Starts a board from the givens. Returns false if two of them clash. */
static bool place_givens(Board *board, const int givens[CELLS]) {
    *board = (Board){.blanks = CELLS};
    for (int cell = 0; cell < CELLS; cell++) {
        board->grid[cell] = BLANK;
        if (givens[cell] == BLANK) {
            continue;
        }
        if (!fits(board, cell, givens[cell])) {
            return false;
        }
        place(board, cell, givens[cell]);
    }
    return true;
}

static void fill_naked_singles(Board *board) {
    for (int cell = 0; cell < CELLS; cell++) {
        int count = 0;
        int last = BLANK;
        for (int symbol = 0; symbol < SIDE; symbol++) {
            if (fits(board, cell, symbol)) {
                count++;
                last = symbol;
            }
        }
        if (count == 1) {
            place(board, cell, last);
        }
    }
}

static void fill_hidden_singles(Board *board, int symbol) {
    int places[UNITS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (fits(board, cell, symbol)) {
            places[row_of(cell)]++;
            places[column_of(cell)]++;
            places[box_of(cell)]++;
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        bool alone =
            places[row_of(cell)] == 1 || places[column_of(cell)] == 1 || places[box_of(cell)] == 1;
        if (alone && fits(board, cell, symbol)) {
            place(board, cell, symbol);
        }
    }
}

/* Fills every blank that is certain, and says whether that was all of them. */
static bool solve(Board *board) {
    int blanks_before;
    do {
        blanks_before = board->blanks;
        fill_naked_singles(board);
        for (int symbol = 0; symbol < SIDE; symbol++) {
            fill_hidden_singles(board, symbol);
        }
    } while (board->blanks < blanks_before);
    return board->blanks == 0;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: first FILE\n", stderr);
        return 1;
    }
    int givens[CELLS];
    read_grid(argv[1], givens);
    Board board;
    if (place_givens(&board, givens) && solve(&board)) {
        print_grid(board.grid);
    } else {
        puts("no-solution");
    }
    return 0;
}
