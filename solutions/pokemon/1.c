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
#define INPUT_SIZE 10000
#define LINE_ENDS "\r\n"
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
    fprintf(stderr, "pokemon: line %d, column %d: %s\n", line, column, problem);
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

/* The end of the last word on the line that starts at `next`. */
static const char *end_of_name(const char input[], const char *next) {
    const char *end = next;
    for (; strchr(LINE_ENDS, *next) == NULL; next++) { /* strchr finds the final '\0' too */
        if (isgraph((unsigned char)*next)) {
            end = next + 1;
        } else if (!isblank((unsigned char)*next)) {
            fail(input, next, "not plain ASCII text");
        }
    }
    return end;
}

/* Reads the names before the line "???" and returns how many there are. */
static int read_names(char names[][INPUT_SIZE]) {
    char buffer[INPUT_SIZE];
    char name[INPUT_SIZE];
    const char *input = read_input(buffer);
    const char *next = input;
    for (int count = 0;; count++) {
        next += strspn(next, SPACE);
        int length = (int)(end_of_name(input, next) - next);
        if (length == 0) {
            fail(input, next, "the input ends without the line ???");
        }
        snprintf(name, sizeof name, "%.*s", length, next);
        if (strcmp(name, "???") == 0) {
            return count;
        }
        if (count == MAX_NAMES) {
            fail(input, next, "more than 30 names");
        }
        memcpy(names[count], name, sizeof name);
        next += length;
    }
}

/* Whether name a must be printed before name b. */
static bool comes_before(const char a[], const char b[]) {
    if (strlen(a) > strlen(b)) {
        return true;
    }
    if (strlen(a) < strlen(b)) {
        return false;
    }
    int i = 0;
    while (a[i] != '\0' && tolower(a[i]) == tolower(b[i])) {
        i++;
    }
    return tolower(a[i]) < tolower(b[i]);
}

static void swap_names(char a[], char b[]) {
    char kept[INPUT_SIZE];
    memmove(kept, a, sizeof kept);
    memmove(a, b, sizeof kept);
    memmove(b, kept, sizeof kept);
}

static void selection_sort(char names[][INPUT_SIZE], int count) {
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
    char names[MAX_NAMES][INPUT_SIZE];
    int count = read_names(names);
    selection_sort(names, count);
    for (int i = 0; i < count; i++) {
        puts(names[i]);
    }
    return 0;
}
