/* Prints a Sudoku board, fills its naked singles, and prints it again.
 *
 * Idea: a naked single is an empty cell where only one digit is allowed. Filling one can make
 * another, so pass over the board until a whole pass fills nothing.
 * Invariant: no digit that is filled in is a guess, or repeats one in its row, column or box.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SIZE 9
#define BOX 3
#define EMPTY 0

void ReadBoard(int b[][9]);
void PrintBoard(int b[][9]);
void SolveBoard(int b[][9]);

/* Whether `digit` is missing from the row, the column and the box of a cell. */
static bool is_allowed(int b[][9], int row, int column, int digit) {
    int top = row - row % BOX;
    int left = column - column % BOX;
    for (int i = 0; i < SIZE; i++) {
        if (b[row][i] == digit || b[i][column] == digit ||
            b[top + i / BOX][left + i % BOX] == digit) {
            return false;
        }
    }
    return true;
}

/* Reads nine rows of nine digits from standard input. */
void ReadBoard(int b[][9]) {
    scanf("\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            if (scanf("%9d", &b[row][column]) != 1 || b[row][column] < 0 || b[row][column] > SIZE) {
                fprintf(stderr, "sudoku: expected 9 rows of 9 digits, with blanks between them\n");
                exit(1);
            }
        }
    }
}

/* Prints the board with lines between the boxes and an x in each empty cell. */
void PrintBoard(int b[][9]) {
    for (int row = 0; row < SIZE; row++) {
        if (row > 0 && row % BOX == 0) {
            printf("------+-------+-------\n");
        }
        for (int column = 0; column < SIZE; column++) {
            if (column > 0 && column % BOX == 0) {
                printf("| ");
            }
            printf("%c ", b[row][column] == EMPTY ? 'x' : '0' + b[row][column]);
        }
        printf("\n");
    }
}

/* Fills a cell if it is a naked single, and returns whether it did. */
static bool fill_if_single(int b[][9], int row, int column) {
    if (b[row][column] != EMPTY) {
        return false;
    }
    int choices = 0;
    int choice = EMPTY;
    for (int digit = 1; digit <= SIZE; digit++) {
        if (is_allowed(b, row, column, digit)) {
            choices++;
            choice = digit;
        }
    }
    if (choices == 1) {
        b[row][column] = choice;
    }
    return choices == 1;
}

/* Fills naked singles until there are none. The board may stay incomplete. */
void SolveBoard(int b[][9]) {
    bool filled = true;
    while (filled) {
        filled = false;
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (fill_if_single(b, row, column)) {
                    filled = true;
                }
            }
        }
    }
}

int main(void) {
    int board[SIZE][SIZE];
    ReadBoard(board);
    printf("Input Sudoku board:\n");
    PrintBoard(board);
    SolveBoard(board);
    printf("\nFinal Sudoku board:\n");
    PrintBoard(board);
    return 0;
}
