/* Checks a card number with the Luhn test.
 *
 * Idea: reverse the digits; add the 1st, 3rd, ... as they are, and the 2nd, 4th, ... doubled and
 * reduced to the sum of their own digits. The number is valid if the total ends in 0.
 * Invariant: the number stays as text, because no integer type holds 30 digits or leading zeros.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DIGITS 30
#define INPUT_SIZE 10000
#define BLANKS " \t"
#define SPACE " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF" /* some editors start a file with it */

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
    fprintf(stderr, "luhn: line %d, column %d: %s\n", line, column, problem);
    exit(EXIT_FAILURE);
}

/* Reads all of standard input into `buffer`, and returns the text in it as one string. */
static const char *read_input(char buffer[INPUT_SIZE]) {
    size_t size = fread(buffer, sizeof(char), INPUT_SIZE, stdin);
    if (size == INPUT_SIZE) {
        fail(buffer, buffer, "the input must be under 10000 bytes");
    }
    buffer[size] = '\0';
    if (strlen(buffer) < size) {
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

/* Reads one line of digits, which may be in groups as on a card, and returns how many it has. */
static int read_digits(char digits[MAX_DIGITS]) {
    char buffer[INPUT_SIZE];
    const char *input = read_input(buffer);
    const char *next = skip(input, SPACE);
    int count = 0;
    while (isdigit((unsigned char)*next)) {
        if (count == MAX_DIGITS) {
            fail(input, next, "more than 30 digits");
        }
        digits[count++] = *next;
        next = skip(next + 1, BLANKS);
    }
    next = skip(next, SPACE);
    if (count == 0 || *next != '\0') {
        fail(input, next, "expected one line of digits");
    }
    return count;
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
    char digits[MAX_DIGITS];
    int count = read_digits(digits);
    reverse(digits, count);
    int s1 = sum_odd_places(digits, count);
    int s2 = sum_even_places(digits, count);
    printf("%.*s\n%d %d\n", count, digits, s1, s2);
    puts((s1 + s2) % 10 == 0 ? "valid" : "invalid");
    return 0;
}
