/* Prints Pokemon names longest first, and names of equal length in alphabetical order.
 *
 * Idea: selection sort. Each round finds the name that comes first among those still unsorted
 * and swaps it to the front of them.
 * Invariant: before round i, names[0] to names[i - 1] are in their final places.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_NAMES 30
#define MAX_LINE 1000

/* Reports a fault in the input and stops. */
static _Noreturn void fail(int line, const char problem[]) {
    fprintf(stderr, "pokemon: line %d: %s\n", line, problem);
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

/* Stops unless `text` can be added to a list of `count` names. */
static void check_name(const char text[], int count, int line) {
    if (text[0] == '\0') {
        fail(line, "the input ends without the line ???");
    }
    if (count == MAX_NAMES) {
        fail(line, "more than 30 names");
    }
}

/* Reads the names before the line "???" and returns how many there are. */
static int read_names(char names[][MAX_LINE + 1]) {
    char text[MAX_LINE + 1] = "";
    int count = 0;
    int line = next_line(text, 1);
    while (strcmp(text, "???") != 0) {
        check_name(text, count, line);
        memcpy(names[count++], text, sizeof text);
        line = next_line(text, line);
    }
    return count;
}

/* Whether name a must be printed before name b. */
static bool comes_before(const char a[], const char b[]) {
    if (strlen(a) != strlen(b)) {
        return strlen(a) > strlen(b);
    }
    int i = 0;
    while (a[i] != '\0' && tolower(a[i]) == tolower(b[i])) {
        i++;
    }
    return tolower(a[i]) < tolower(b[i]);
}

static void swap_names(char a[], char b[]) {
    for (int i = 0; i <= MAX_LINE; i++) {
        char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

static void selection_sort(char names[][MAX_LINE + 1], int count) {
    for (int i = 0; i < count; i++) {
        int first = i;
        for (int j = i + 1; j < count; j++) {
            if (comes_before(names[j], names[first])) {
                first = j;
            }
        }
        swap_names(names[i], names[first]);
    }
}

int main(void) {
    char names[MAX_NAMES][MAX_LINE + 1];
    skip_byte_order_mark();
    int count = read_names(names);
    selection_sort(names, count);
    for (int i = 0; i < count; i++) {
        puts(names[i]);
    }
    return 0;
}
