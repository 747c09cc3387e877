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
#define MAX_LINE 1000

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

/* Reports a fault in the input and stops. */
static _Noreturn void fail(int line, const char problem[]) {
    fprintf(stderr, "sudoku: line %d: %s\n", line, problem);
    exit(EXIT_FAILURE);
}

/* Some editors start a file with three bytes that are not part of its text. */
static void skip_byte_order_mark(void) {
    int first = getchar();
    if (first != 0xEF) {
        ungetc(first, stdin);
        return;
    }
    int second = getchar();
    if (second != 0xBB || getchar() != 0xBF) {
        fail(1, "not plain ASCII text");
    }
}

/* Stops unless the character c can be added to a line that holds `length` so far. */
static void check_character(int c, int length, int line) {
    if (!isprint(c) && !isspace(c)) {
        fail(line, "not plain ASCII text");
    }
    if (length == MAX_LINE) {
        fail(line, "longer than 1000 characters");
    }
}

/* Like getchar, but every kind of line end (LF, CRLF or CR) is one '\n'. */
static int read_character(void) {
    int c = getchar();
    if (c != '\r') {
        return c;
    }
    c = getchar();
    if (c != '\n') {
        ungetc(c, stdin);
    }
    return '\n';
}

/* Reads the next line that is not empty, without the blanks around it, and returns its number.
 * `line` is the number of the line that the input has reached. Leaves `text` empty at the end. */
static int next_line(char text[], int line) {
    int c = read_character();
    for (; isspace(c); c = read_character()) {
        if (c == '\n') {
            line++;
        }
    }
    int length = 0;
    for (int i = 0; c != EOF && c != '\n'; i++) {
        check_character(c, i, line);
        text[i] = (char)c;
        if (!isspace(c)) {
            length = i + 1;
        }
        c = read_character();
    }
    ungetc(c, stdin);
    text[length] = '\0';
    return line;
}

/* Stops if there is any text after line number `last`. */
static void check_end(int last) {
    char text[MAX_LINE + 1];
    int line = next_line(text, last);
    if (text[0] != '\0') {
        fail(line, "unexpected text after the ninth row");
    }
}

/* Stops unless `word`, which is NULL past the end of a line, is a digit that fits this cell. */
static void check_cell(int b[][9], int row, int column, const char word[], int line) {
    char problem[100];
    if (word == NULL) {
        snprintf(problem, sizeof problem, "row %d has %d of its 9 digits", row + 1, column);
        fail(line, problem);
    }
    if (!isdigit(word[0]) || word[1] != '\0') {
        snprintf(problem, sizeof problem, "cell %d is \"%.20s\", not one digit", column + 1, word);
        fail(line, problem);
    }
    if (word[0] != '0' && !is_allowed(b, row, column, word[0] - '0')) {
        snprintf(problem, sizeof problem, "cell %d repeats the %c in its row, column or box",
                 column + 1, word[0]);
        fail(line, problem);
    }
}

/* Stores the blank-separated digits of `text` as one row of the board. */
static void parse_row(int b[][9], int row, char text[], int line) {
    const char *word = strtok(text, " \t");
    for (int column = 0; column < SIZE; column++) {
        check_cell(b, row, column, word, line);
        b[row][column] = word[0] - '0';
        word = strtok(NULL, " \t");
    }
    if (word != NULL) {
        fail(line, "more than 9 digits in a row");
    }
}

/* Reads nine rows of nine digits from standard input. Stops the program if they are faulty. */
void ReadBoard(int b[][9]) {
    char text[MAX_LINE + 1];
    int line = 1;
    memset(b, EMPTY, SIZE * sizeof b[0]);
    skip_byte_order_mark();
    for (int row = 0; row < SIZE; row++) {
        line = next_line(text, line);
        parse_row(b, row, text, line);
    }
    check_end(line);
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
