// Sudoku. Keep main and the three functions' names and parameters. You may add functions.
#include <stdbool.h>
#include <stdio.h>

// Reads nine rows of nine digits from standard input. 0 is an empty cell.
void ReadBoard(int b[][9]) {
    // Write this function.
}

// Prints the board as in the statement, with an x in each empty cell.
void PrintBoard(int b[][9]) {
    // Write this function.
}

// Fills naked singles until a whole pass fills none.
void SolveBoard(int b[][9]) {
    // Write this function.
}

int main(void) {
    int board[9][9] = {{0}};
    ReadBoard(board);
    printf("Input Sudoku board:\n");
    PrintBoard(board);
    SolveBoard(board);
    printf("\nFinal Sudoku board:\n");
    PrintBoard(board);
    return 0;
}
