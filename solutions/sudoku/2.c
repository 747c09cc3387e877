/* Prints a Sudoku board, fills its naked singles, and prints it again.
 *
 * Idea: a naked single is an empty cell where only one digit is allowed. Filling one can make
 * another, so pass over the board until a whole pass fills nothing.
 * Invariant: no digit is ever twice in a row, column or box, and no digit is a guess.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIZE 9
#define BOX 3
#define EMPTY 0
#define INPUT_SIZE 10000
#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define SPACE " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF" /* some editors start a file with it */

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

/* Reports a fault at `place`, which points into `input`, and stops. */
static _Noreturn void fail(const char input[], const char *place, const char problem[]) {
    int line = 1;
    int column = 1;
    for (const char *c = input; c < place; c++) {
        column++;
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            line++;
            column = 1;
        }
    }
    fprintf(stderr, "sudoku: line %d, column %d: %s\n", line, column, problem);
    exit(EXIT_FAILURE);
}

/* Reads all of standard input into `buffer`, and returns the text in it as one string. */
static const char *read_input(char buffer[INPUT_SIZE]) {
    int size = (int)fread(buffer, sizeof(char), INPUT_SIZE, stdin);
    if (size == INPUT_SIZE) {
        fail(buffer, buffer, "the input must be under 10000 bytes");
    }
    buffer[size] = '\0';
    if ((int)strlen(buffer) < size) {
        fail(buffer, buffer + strlen(buffer), "not plain ASCII text");
    }
    if (strstr(buffer, BYTE_ORDER_MARK) == buffer) {
        return buffer + strlen(BYTE_ORDER_MARK);
    }
    return buffer;
}

/* The first place from `text` on that holds none of the characters in `set`. */
static const char *skip(const char *text, const char set[]) {
    return text + strspn(text, set);
}

/* Stores the line that starts at `next` as one row of the board, and returns the line's end. */
static const char *read_row(int b[][9], int row, const char input[], const char *next) {
    for (int column = 0; column < SIZE; column++) {
        if (!isdigit((unsigned char)*next) || strcspn(next, SPACE) != 1) {
            fail(input, next, "expected one digit; a board is 9 rows of 9");
        }
        int digit = *next - '0';
        if (digit != EMPTY && !is_allowed(b, row, column, digit)) {
            fail(input, next, "this digit is already in its row, column or box");
        }
        b[row][column] = digit;
        next = skip(next + 1, BLANKS);
    }
    if (strcspn(next, LINE_ENDS) != 0) {
        fail(input, next, "more than 9 digits in a row");
    }
    return next;
}

/* Reads nine rows of nine digits from standard input. Stops the program if they are faulty. */
void ReadBoard(int b[][9]) {
    char buffer[INPUT_SIZE];
    const char *input = read_input(buffer);
    const char *next = skip(input, SPACE);
    memset(b, EMPTY, SIZE * sizeof b[0]);
    for (int row = 0; row < SIZE; row++) {
        next = read_row(b, row, input, next);
        next = skip(next, SPACE);
    }
    if (*next != '\0') {
        fail(input, next, "unexpected text after the ninth row");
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
