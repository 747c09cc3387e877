/* Crosses out the digits that a cell can see, and starts again after each single. */
#include <iostream>
using namespace std;

void ReadBoard(int b[][9]) {
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++)
            cin >> b[r][c];
}

void PrintBoard(int b[][9]) {
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++)
            cout << "x123456789"[b[r][c]] << (c == 2 || c == 5 ? " | " : " ");
        cout << (r == 2 || r == 5 ? "\n------+-------+-------\n" : "\n");
    }
}

int single(int b[][9], int row, int column) {
    bool seen[10] = {false};
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++)
            if (r == row || c == column || (r / 3 == row / 3 && c / 3 == column / 3))
                seen[b[r][c]] = true;
    int found = 0;
    for (int digit = 1; digit <= 9; digit++) {
        if (!seen[digit] && found)
            return 0;
        if (!seen[digit])
            found = digit;
    }
    return found;
}

void SolveBoard(int b[][9]) {
    for (int i = 0; i < 81; i++)
        if (b[i / 9][i % 9] == 0 && (b[i / 9][i % 9] = single(b, i / 9, i % 9)) != 0)
            i = -1;
}

int main() {
    int board[9][9] = {{0}};
    ReadBoard(board);
    cout << "Input Sudoku board:" << endl;
    PrintBoard(board);
    SolveBoard(board);
    cout << endl << "Final Sudoku board:" << endl;
    PrintBoard(board);
    return 0;
}
