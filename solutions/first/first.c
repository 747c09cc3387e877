/* Completes a 16x16 grid without guessing.
 *
 * Idea: every cell needs a symbol, and every row, column and box needs each symbol somewhere. So a
 * symbol put in a cell meets four needs, and it fits only if none of them is met yet. When there is
 * just one way left to meet a need, that way is certain: a naked single if the need is a cell's,
 * and a hidden single if not. Fill such blanks until a whole pass finds none.
 *
 * Invariant: no need is met twice, so a grid with no blanks left is solved.
 */
#include "grid.h"

enum {
    KINDS = 4, /* of need: a cell's, a row's, a column's and a box's */
};

typedef struct {
    int grid[CELLS];
    bool met[KINDS][CELLS]; /* there are 256 needs of each kind */
    int blanks;
} Board;

/* A symbol in a cell, and the need of each kind that it would meet. */
typedef struct {
    int cell;
    int symbol;
    int needs[KINDS];
} Move;

static Move move_of(int cell, int symbol) {
    int row = cell / SIDE;
    int column = cell % SIDE;
    int box = row / BOX * BOX + column / BOX;
    return (Move){
        cell, symbol, {cell, row * SIDE + symbol, column * SIDE + symbol, box * SIDE + symbol}};
}

static bool fits(const Board *board, const Move *move) {
    for (int kind = 0; kind < KINDS; kind++) {
        if (board->met[kind][move->needs[kind]]) {
            return false;
        }
    }
    return true;
}

static void place(Board *board, const Move *move) {
    board->grid[move->cell] = move->symbol;
    for (int kind = 0; kind < KINDS; kind++) {
        board->met[kind][move->needs[kind]] = true;
    }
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
        Move move = move_of(cell, givens[cell]);
        if (!fits(board, &move)) {
            return false;
        }
        place(board, &move);
    }
    return true;
}

/* Makes each move that is the only way to meet a need of this kind. */
static void fill_singles(Board *board, int kind) {
    int ways[CELLS] = {0};
    Move last_way[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        for (int symbol = 0; board->grid[cell] == BLANK && symbol < SIDE; symbol++) {
            Move move = move_of(cell, symbol);
            if (fits(board, &move)) {
                ways[move.needs[kind]]++;
                last_way[move.needs[kind]] = move;
            }
        }
    }
    for (int need = 0; need < CELLS; need++) {
        /* In a grid with no solution, one of these moves can rule out another. */
        if (ways[need] == 1 && fits(board, &last_way[need])) {
            place(board, &last_way[need]);
        }
    }
}

/* Fills every blank that is certain, and says whether that was all of them. */
static bool solve(Board *board) {
    int blanks_before;
    do {
        blanks_before = board->blanks;
        for (int kind = 0; kind < KINDS; kind++) {
            fill_singles(board, kind);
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
