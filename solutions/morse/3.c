/* Turns International Morse code into text.
 *
 * Idea: the code is runs of dots and dashes with runs of bars between them. Look each run of dots
 * and dashes up in a table; two bars between letters are a space.
 * Invariant: the text holds the translation of all the code before `next`, and `next` is at the
 * start of a letter or at the end of the code.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LINE 100000
#define UNKNOWN '?'

/* CODES[i] is the code of SYMBOLS[i]. */
static const char SYMBOLS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
static const char *const CODES[] = {
    "._",    "_...",  "_._.",  "_..",   ".",     ".._.",  "__.",   "....",  "..",
    ".___",  "_._",   "._..",  "__",    "_.",    "___",   ".__.",  "__._",  "._.",
    "...",   "_",     ".._",   "..._",  ".__",   "_.._",  "_.__",  "__..",  "_____",
    ".____", "..___", "...__", "...._", ".....", "_....", "__...", "___..", "____.",
};

void morseCodeToText(const char code[], char text[]);

/* The letter or digit whose code is the first `length` characters of `signs`, or UNKNOWN. */
static char decode(const char signs[], size_t length) {
    for (int i = 0; SYMBOLS[i] != '\0'; i++) {
        if (strlen(CODES[i]) == length && strncmp(CODES[i], signs, length) == 0) {
            return SYMBOLS[i];
        }
    }
    return UNKNOWN;
}

/* Writes the translation of `code` to `text`, which must have as much room as `code` takes. */
void morseCodeToText(const char code[], char text[]) {
    int length = 0;
    const char *next = code + strspn(code, "|");
    while (*next != '\0') {
        size_t signs = strcspn(next, "|");
        size_t bars = strspn(next + signs, "|");
        text[length++] = decode(next, signs);
        next += signs + bars;
        if (bars == 2 && *next != '\0') {
            text[length++] = ' ';
        }
    }
    text[length] = '\0';
}

/* Reports a fault in the input and stops. */
static _Noreturn void fail(int line, const char problem[]) {
    fprintf(stderr, "morse: line %d: %s\n", line, problem);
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
        fail(line, "longer than 100000 characters");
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
        fail(line, "unexpected text after the code");
    }
}

/* Reports a fault at code[index] and stops. */
static _Noreturn void fail_at(int line, size_t index, const char problem[]) {
    char message[100];
    snprintf(message, sizeof message, "character %zu: %s", index + 1, problem);
    fail(line, message);
}

/* Stops unless `code` is known letters and digits with one or two bars between them. */
static void check_code(const char code[], int line) {
    if (code[0] == '\0') {
        fail(line, "the input holds no code");
    }
    size_t valid = strspn(code, "._|");
    if (code[valid] != '\0') {
        fail_at(line, valid, "expected . (dot), _ (dash) or | (separator)");
    }
    for (size_t i = 0; code[i] != '\0';) {
        size_t signs = strcspn(code + i, "|");
        size_t bars = strspn(code + i + signs, "|");
        if (signs > 0 && decode(code + i, signs) == UNKNOWN) {
            fail_at(line, i, "not the code of a letter or digit");
        }
        if (bars > 2) {
            fail_at(line, i + signs, "more than two | together");
        }
        i += signs + bars;
    }
}

int main(void) {
    char code[MAX_LINE + 1];
    char text[MAX_LINE + 1];
    skip_byte_order_mark();
    int line = next_line(code, 1);
    check_code(code, line);
    check_end(line);
    morseCodeToText(code, text);
    puts(text);
    return 0;
}
