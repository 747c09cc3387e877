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
#define NAME_SIZE 101

/* Reads the next line, without the blanks around it. Fails if there is none, or it does not fit. */
static bool read_name(char name[NAME_SIZE]) {
    if (scanf(" %100[^\r\n]", name) != 1 || strlen(name) == NAME_SIZE - 1) {
        return false;
    }
    for (int i = (int)strlen(name) - 1; i > 0 && isblank((unsigned char)name[i]); i--) {
        name[i] = '\0';
    }
    return true;
}

/* Reads the names before the line "???" and returns how many there are. */
static int read_names(char names[][NAME_SIZE]) {
    scanf("\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    for (int count = 0; count <= MAX_NAMES && read_name(names[count]); count++) {
        if (strcmp(names[count], "???") == 0) {
            return count;
        }
    }
    fprintf(stderr, "pokemon: expected at most 30 names of under 100 letters, and then ???\n");
    exit(1);
}

/* Whether name a must be printed before name b. */
static bool comes_before(const char a[], const char b[]) {
    if (strlen(a) != strlen(b)) {
        return strlen(a) > strlen(b);
    }
    for (int i = 0; a[i] != '\0'; i++) {
        int difference = tolower((unsigned char)a[i]) - tolower((unsigned char)b[i]);
        if (difference != 0) {
            return difference < 0;
        }
    }
    return false;
}

static void swap(char a[], char b[]) {
    char kept[NAME_SIZE];
    memcpy(kept, a, NAME_SIZE);
    memcpy(a, b, NAME_SIZE);
    memcpy(b, kept, NAME_SIZE);
}

static void selection_sort(char names[][NAME_SIZE], int count) {
    for (int i = 0; i < count - 1; i++) {
        int first = i;
        for (int j = i + 1; j < count; j++) {
            if (comes_before(names[j], names[first])) {
                first = j;
            }
        }
        if (first != i) {
            swap(names[i], names[first]);
        }
    }
}

int main(void) {
    char names[MAX_NAMES + 1][NAME_SIZE]; /* one more, for the line ??? */
    int count = read_names(names);
    selection_sort(names, count);
    for (int i = 0; i < count; i++) {
        puts(names[i]);
    }
    return 0;
}
