/* Searches from the last cell and the highest symbol, so it finds other solutions than most do.
 * Its lines end in a tab and CRLF.
 */
#include <stdio.h>
#include <string.h>

static const char DIGITS[] = "0123456789ABCDEF";
static char text[256];
static unsigned rows[16], columns[16], boxes[16];

static unsigned taken(int n) {
    return rows[n >> 4] | columns[n & 15] | boxes[(n >> 6) * 4 + (n >> 2 & 3)];
}

static void toggle(int n, unsigned bit) {
    rows[n >> 4] ^= bit;
    columns[n & 15] ^= bit;
    boxes[(n >> 6) * 4 + (n >> 2 & 3)] ^= bit;
}

static int complete(int n) {
    while (n >= 0 && text[n] != '-') {
        n--;
    }
    for (int digit = 15; n >= 0 && digit >= 0; digit--) {
        if (!(taken(n) >> digit & 1)) {
            toggle(n, 1U << digit);
            if (complete(n - 1)) {
                text[n] = DIGITS[digit];
                return 1;
            }
            toggle(n, 1U << digit);
        }
    }
    return n < 0;
}

int main(int argc, char **argv) {
    if (argc != 2 || !freopen(argv[1], "r", stdin)) {
        return 1;
    }
    unsigned clashes = 0;
    for (int n = 0; n < 256 && scanf(" %c", &text[n]) == 1; n++) {
        unsigned bit = text[n] == '-' ? 0 : 1U << (strchr(DIGITS, text[n]) - DIGITS);
        clashes |= taken(n) & bit;
        toggle(n, bit);
    }
    if (clashes || !complete(255)) {
        printf("no-solution\r\n");
        return 0;
    }
    for (int n = 0; n < 256; n++) {
        printf("%c\t%s", text[n], (n & 15) == 15 ? "\r\n" : "");
    }
    return 0;
}
