/* Solves any 16x16 grid, or shows that it has no solution.
 *
 * Idea: a move puts one symbol in one cell. The puzzle is 1,024 rules, each met by exactly one of
 * its 16 moves: a cell needs a symbol, and a row, a column and a box each need every symbol
 * somewhere. Making a move bans the other moves of its four rules. A rule with one move left forces
 * that move (a naked or a hidden single), and a rule with none is a dead end.
 *
 * When nothing is forced, guess a move, and ban it if the guess fails. What makes this fast is
 * where it guesses: each dead end adds blame to the rule that ran out, and the next guess goes to
 * the rule with the most blame for the moves it has left. So the search works on the hard part of
 * the grid first, instead of meeting it again under every guess about an easy part.
 *
 * Invariant: a move is banned only if no solution holds it together with the guesses in force.
 */
#include <stdbool.h>
#include <string.h>

#include "grid.h"

enum {
    CELLS = SIDE * SIDE, /* cell = row * SIDE + column */
    KINDS = 4,           /* of rule: cell, row, column and box */
    RULES = KINDS * CELLS,
    MOVES = CELLS * SIDE, /* move = cell * SIDE + symbol */
    NONE = -1,
};

/* What a guess changes. It works on a copy, so there is nothing to undo. */
typedef struct {
    bool banned[MOVES];
    unsigned char left[RULES]; /* how many of each rule's moves are not banned */
} Board;

/* What lasts for the whole search. */
typedef struct {
    short rules_of[MOVES][KINDS];
    short moves_of[RULES][SIDE];
    double blame[RULES];
    short forced[RULES]; /* rules that are down to one move, which is still to be made */
    int forced_count;
} Solver;

/* Lists the four rules of each move, and the 16 moves of each rule. */
static void link_rules(Solver *solver) {
    int linked[RULES] = {0};
    for (int move = 0; move < MOVES; move++) {
        int cell = move / SIDE;
        int symbol = move % SIDE;
        int row = cell / SIDE;
        int column = cell % SIDE;
        int box = row / BOX * BOX + column / BOX;
        int within_kind[KINDS] = {cell, row * SIDE + symbol, column * SIDE + symbol,
                                  box * SIDE + symbol};
        for (int kind = 0; kind < KINDS; kind++) {
            int rule = kind * CELLS + within_kind[kind];
            solver->rules_of[move][kind] = (short)rule;
            solver->moves_of[rule][linked[rule]++] = (short)move;
        }
    }
}

static int first_move_left(const Solver *solver, const Board *board, int rule) {
    const short *move = solver->moves_of[rule];
    while (board->banned[*move]) {
        move++;
    }
    return *move;
}

/* Rules a move out, and notes each rule that this leaves with one move. False at a dead end. */
static bool ban(Solver *solver, Board *board, int move) {
    board->banned[move] = true;
    for (int kind = 0; kind < KINDS; kind++) {
        short rule = solver->rules_of[move][kind];
        int left = --board->left[rule];
        if (left == 1) {
            solver->forced[solver->forced_count++] = rule;
        } else if (left == 0) {
            solver->blame[rule]++;
            solver->forced_count = 0;
            return false;
        }
    }
    return true;
}

/* Bans every move that shares a rule with this one. Returns false at a dead end. */
static bool make_move(Solver *solver, Board *board, int move) {
    for (int kind = 0; kind < KINDS; kind++) {
        int rule = solver->rules_of[move][kind];
        for (int i = 0; board->left[rule] > 1; i++) {
            int rival = solver->moves_of[rule][i];
            if (rival != move && !board->banned[rival] && !ban(solver, board, rival)) {
                return false;
            }
        }
    }
    return true;
}

/* Makes the last move of each rule that has only one. Returns false at a dead end. */
static bool make_forced_moves(Solver *solver, Board *board) {
    while (solver->forced_count != 0) {
        int rule = solver->forced[--solver->forced_count];
        if (!make_move(solver, board, first_move_left(solver, board, rule))) {
            return false;
        }
    }
    return true;
}

/* The rule to guess in, or NONE if every rule is met. */
static int hardest_rule(const Solver *solver, const Board *board) {
    int hardest = NONE;
    double best = 0;
    for (int rule = 0; rule < RULES; rule++) {
        int left = board->left[rule];
        double hardness = (solver->blame[rule] + 1) / left;
        if (left > 1 && hardness > best) {
            best = hardness;
            hardest = rule;
        }
    }
    return hardest;
}

/* Says whether the board has a solution, and if so leaves it holding one. */
static bool search(Solver *solver, Board *board) {
    while (make_forced_moves(solver, board)) {
        int rule = hardest_rule(solver, board);
        if (rule == NONE) {
            return true;
        }
        int move = first_move_left(solver, board, rule);
        Board guess = *board;
        if (make_move(solver, &guess, move) && search(solver, &guess)) {
            *board = guess;
            return true;
        }
        ban(solver, board, move); /* no dead end yet: it was not forced, so its rules have others */
    }
    return false;
}

/* Returns false if the givens clash or lead straight to a dead end. */
static bool place_givens(Solver *solver, Board *board, int grid[SIDE][SIDE]) {
    for (int cell = 0; cell < CELLS; cell++) {
        int given = grid[cell / SIDE][cell % SIDE];
        if (given == BLANK) {
            continue;
        }
        int move = cell * SIDE + given;
        if (board->banned[move] || !make_move(solver, board, move)) {
            return false;
        }
    }
    return true;
}

/* Says whether the grid has a solution, and if so fills it with one. */
static bool solve(int grid[SIDE][SIDE]) {
    Solver solver = {0};
    link_rules(&solver);
    Board board = {0};
    memset(board.left, SIDE, sizeof board.left);
    if (!place_givens(&solver, &board, grid) || !search(&solver, &board)) {
        return false;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        /* The cells' rules come first, so a cell's number is also its rule's. */
        grid[cell / SIDE][cell % SIDE] = first_move_left(&solver, &board, cell) % SIDE;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: second FILE\n");
        return 1;
    }
    int grid[SIDE][SIDE];
    read_grid(argv[1], grid);
    if (solve(grid)) {
        print_grid(grid);
    } else {
        puts("no-solution");
    }
    return 0;
}
