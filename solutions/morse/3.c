/* Turns International Morse code into text.
 *
 * Idea: the code is runs of dots and dashes with runs of bars between them. Look each run of dots
 * and dashes up in a table; two bars between letters are a space.
 * Invariant: the text holds the translation of all the code before `next`, and `next` is at the
 * start of the code or at the end of a letter.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INPUT_SIZE 100000
#define SPACE " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF" /* some editors start a file with it */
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

/* The first place from `text` on that holds none of the characters in `set`. */
static const char *skip(const char *text, const char set[]) {
    return text + strspn(text, set);
}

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
    const char *next = code;
    for (const char *letter = skip(next, "|"); *letter != '\0'; letter = skip(next, "|")) {
        if (letter - next == 2 && length != 0) {
            text[length++] = ' ';
        }
        next = letter + strcspn(letter, "|");
        text[length++] = decode(letter, (size_t)(next - letter));
    }
    text[length] = '\0';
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
    fprintf(stderr, "morse: line %d, column %d: %s\n", line, column, problem);
    exit(EXIT_FAILURE);
}

/* Reads all of standard input into `buffer`, and returns the text in it as one string. */
static const char *read_input(char buffer[INPUT_SIZE]) {
    size_t size = fread(buffer, sizeof(char), INPUT_SIZE, stdin);
    if (size == INPUT_SIZE) {
        fail(buffer, buffer, "the input must be under 100000 bytes");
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

/* Checks the letter or the bars at `next`, and returns what follows. */
static const char *check_piece(const char input[], const char *next) {
    size_t bars = strspn(next, "|");
    if (bars > 2) {
        fail(input, next, "more than two | together");
    }
    if (bars != 0) {
        return next + bars;
    }
    size_t signs = strspn(next, "._");
    if (decode(next, signs) == UNKNOWN) {
        fail(input, next, "expected a letter or digit in . (dot) and _ (dash)");
    }
    return next + signs;
}

/* Reads the one word of the input. Stops unless it is letters and digits with bars between. */
static void read_code(char code[INPUT_SIZE]) {
    char buffer[INPUT_SIZE];
    const char *input = read_input(buffer);
    const char *next = skip(input, SPACE);
    size_t length = strcspn(next, SPACE);
    if (length == 0) {
        fail(input, next, "the input holds no code");
    }
    memcpy(code, next, length);
    code[length] = '\0';
    for (const char *end = next + length; next != end;) {
        next = check_piece(input, next);
    }
    next = skip(next, SPACE);
    if (*next != '\0') {
        fail(input, next, "unexpected text after the code");
    }
}

int main(void) {
    char code[INPUT_SIZE];
    char text[INPUT_SIZE];
    read_code(code);
    morseCodeToText(code, text);
    puts(text);
    return 0;
}
