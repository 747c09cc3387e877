/* Passes from the last row to the first, and prints no blank at the end of a row. */
#include <stdio.h>

void ReadBoard(int b[][9]) {
    for (int i = 0; i < 81; i++) {
        if (scanf("%d", &b[i / 9][i % 9]) != 1) {
            return;
        }
    }
}

void PrintBoard(int b[][9]) {
    for (int r = 0; r < 9; r++) {
        if (r == 3 || r == 6) {
            puts("------+-------+-------");
        }
        for (int c = 0; c < 9; c++) {
            if (c == 3 || c == 6) {
                printf("| ");
            }
            printf("%c%c", b[r][c] ? '0' + b[r][c] : 'x', c == 8 ? '\n' : ' ');
        }
    }
}

int fits(int b[][9], int r, int c, int digit) {
    for (int i = 0; i < 9; i++) {
        if (b[r][i] == digit || b[i][c] == digit) {
            return 0;
        }
        if (b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == digit) {
            return 0;
        }
    }
    return b[r][c] == 0;
}

int pass(int b[][9]) {
    int filled = 0;
    for (int r = 8; r >= 0; r--) {
        for (int c = 0; c < 9; c++) {
            int count = 0, last = 0;
            for (int digit = 1; digit <= 9; digit++) {
                if (fits(b, r, c, digit)) {
                    count++, last = digit;
                }
            }
            if (count == 1) {
                b[r][c] = last, filled++;
            }
        }
    }
    return filled;
}

void SolveBoard(int b[][9]) {
    while (pass(b)) {
    }
}

int main(void) {
    int board[9][9];
    ReadBoard(board);
    printf("Input Sudoku board:\n");
    PrintBoard(board);
    SolveBoard(board);
    printf("\nFinal Sudoku board:\n");
    PrintBoard(board);
    return 0;
}
