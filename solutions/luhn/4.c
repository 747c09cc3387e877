/* Checks a card number with the Luhn test.
 *
 * Idea: reverse the digits; add the 1st, 3rd, ... as they are, and the 2nd, 4th, ... doubled and
 * reduced to the sum of their own digits. The number is valid if the total ends in 0.
 * Invariant: the number stays a string, because no integer type holds 30 digits or leading zeros.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DIGITS 30
#define MAX_LINE 1000

/* Reports a fault in the input and stops. */
static _Noreturn void fail(int line, const char problem[]) {
    fprintf(stderr, "luhn: line %d: %s\n", line, problem);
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
        fail(line, "unexpected text after the number");
    }
}

/* Copies the digits of `text`, which may be in groups as on a card. Stops if they are faulty. */
static void parse_number(const char text[], char digits[], int line) {
    int count = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (isblank(text[i])) {
            continue;
        }
        if (!isdigit(text[i])) {
            char problem[100];
            snprintf(problem, sizeof problem, "character %d: expected a digit", i + 1);
            fail(line, problem);
        }
        if (count == MAX_DIGITS) {
            fail(line, "more than 30 digits");
        }
        digits[count++] = text[i];
    }
    if (count == 0) {
        fail(line, "the input holds no number");
    }
    digits[count] = '\0';
}

static void reverse(char digits[], int count) {
    for (int i = 0; i < count / 2; i++) {
        char kept = digits[i];
        digits[i] = digits[count - 1 - i];
        digits[count - 1 - i] = kept;
    }
}

/* The sum of the 1st, 3rd, ... digits. */
static int sum_odd_places(const char digits[], int count) {
    int sum = 0;
    for (int i = 0; i < count; i += 2) {
        sum += digits[i] - '0';
    }
    return sum;
}

/* The sum of the digits of the doubled 2nd, 4th, ... digits: a 7 adds 1 + 4. */
static int sum_even_places(const char digits[], int count) {
    int sum = 0;
    for (int i = 1; i < count; i += 2) {
        int doubled = 2 * (digits[i] - '0');
        sum += doubled / 10 + doubled % 10;
    }
    return sum;
}

int main(void) {
    char text[MAX_LINE + 1];
    char digits[MAX_DIGITS + 1] = "";
    skip_byte_order_mark();
    int line = next_line(text, 1);
    parse_number(text, digits, line);
    check_end(line);

    int count = (int)strlen(digits);
    reverse(digits, count);
    int s1 = sum_odd_places(digits, count);
    int s2 = sum_even_places(digits, count);
    printf("%s\n%d %d\n", digits, s1, s2);
    puts((s1 + s2) % 10 == 0 ? "valid" : "invalid");
    return 0;
}
