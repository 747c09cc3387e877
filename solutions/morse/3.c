/* Turns International Morse code into text.
 *
 * Idea: the code is letters with bars between them. Look each letter up in a table, and put a
 * space before one that follows two bars, unless it is the first.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* CODES[i] is the code of SYMBOLS[i]. */
static const char SYMBOLS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
static const char *const CODES[] = {
    "._",    "_...",  "_._.",  "_..",   ".",     ".._.",  "__.",   "....",  "..",
    ".___",  "_._",   "._..",  "__",    "_.",    "___",   ".__.",  "__._",  "._.",
    "...",   "_",     ".._",   "..._",  ".__",   "_.._",  "_.__",  "__..",  "_____",
    ".____", "..___", "...__", "...._", ".....", "_....", "__...", "___..", "____.",
};

void morseCodeToText(const char code[], char text[]);

/* The letter or digit whose code is the first `length` characters of `signs`. */
static char decode(const char signs[], size_t length) {
    for (int i = 0; SYMBOLS[i] != '\0'; i++) {
        if (strlen(CODES[i]) == length && strncmp(CODES[i], signs, length) == 0) {
            return SYMBOLS[i];
        }
    }
    fprintf(stderr, "morse: expected the code of a letter or digit, not %.*s\n", (int)length,
            signs);
    exit(1);
}

/* Writes the translation of `code` to `text`, which must have as much room as `code` takes. */
void morseCodeToText(const char code[], char text[]) {
    int length = 0;
    int bars = 0; /* since the last letter */
    while (*code != '\0') {
        if (*code == '|') {
            bars++;
            code++;
        } else {
            if (bars >= 2 && length > 0) {
                text[length++] = ' ';
            }
            size_t signs = strcspn(code, "|");
            text[length++] = decode(code, signs);
            code += signs;
            bars = 0;
        }
    }
    text[length] = '\0';
}

int main(void) {
    char line[10002], code[10001], text[10001], extra;
    scanf("\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    if (scanf(" %10001[^\n]", line) != 1 || sscanf(line, "%10000[._|] %c", code, &extra) != 1) {
        fprintf(stderr, "morse: expected one word of at most 10000 signs, each . _ or |\n");
        return 1;
    }
    morseCodeToText(code, text);
    puts(text);
    return 0;
}
