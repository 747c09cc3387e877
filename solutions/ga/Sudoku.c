#include "Sudoku.h"

static bool shareUnit(int a, int b) {
    return a / SIDE == b / SIDE || a % SIDE == b % SIDE || boxOf(a) == boxOf(b);
}

static bool checkGivens(const Sudoku *sudoku, FILE *errors) {
    for (int a = 0; a < CELLS; a++) {
        for (int b = a + 1; b < CELLS; b++) {
            if (sudoku->given[a] && sudoku->digits[a] == sudoku->digits[b] && shareUnit(a, b)) {
                fputs("solver: expected no given twice in a row, column or box\n", errors);
                return false;
            }
        }
    }
    return true;
}

/* The next digit of the input, or EOF. */
static int readDigit(FILE *in) {
    int c = getc(in);
    while (c != EOF && (c < '0' || c > '9')) {
        c = getc(in);
    }
    return c == EOF ? EOF : c - '0';
}

static bool readSudoku(Puzzle *self, FILE *in, FILE *errors) {
    Sudoku *sudoku = (Sudoku *)self;
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = readDigit(in);
        if (digit == EOF) {
            fputs("solver: expected 81 digits, with 0 for a blank\n", errors);
            return false;
        }
        sudoku->digits[cell] = (unsigned char)digit;
        sudoku->given[cell] = digit != BLANK;
    }
    return checkGivens(sudoku, errors);
}

static void writeSudoku(const Puzzle *self, FILE *out) {
    const Sudoku *sudoku = (const Sudoku *)self;
    const char *border = "+-------+-------+-------+\n";
    for (int row = 0; row < SIDE; row++) {
        if (row % 3 == 0) {
            fputs(border, out);
        }
        for (int column = 0; column < SIDE; column++) {
            fprintf(out, "%s%d ", column % 3 == 0 ? "| " : "", sudoku->digits[row * SIDE + column]);
        }
        fputs("|\n", out);
    }
    fputs(border, out);
}

Sudoku newSudoku(void) {
    return (Sudoku){.base = {readSudoku, writeSudoku}};
}
