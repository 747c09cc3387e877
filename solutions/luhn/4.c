/* Checks a card number with the Luhn test.
 *
 * Idea: reverse the digits; add the 1st, 3rd, ... as they are, and the 2nd, 4th, ... doubled and
 * reduced to the sum of their own digits. The number is valid if the total ends in 0.
 * The number stays as text, because no integer type holds 30 digits or leading zeros.
 */
#include <stdio.h>
#include <string.h>

static void reverse(char s[]) {
    for (int i = 0, j = (int)strlen(s) - 1; i < j; i++, j--) {
        char kept = s[i];
        s[i] = s[j];
        s[j] = kept;
    }
}

int main(void) {
    char line[100], number[31], extra;
    scanf("\xEF\xBB\xBF"); /* skips the byte-order mark that some editors write */
    if (scanf(" %99[^\n]", line) != 1 || sscanf(line, "%30[0-9] %c", number, &extra) != 1) {
        fprintf(stderr, "luhn: expected a number of at most 30 digits\n");
        return 1;
    }

    reverse(number);
    int s1 = 0, s2 = 0;
    for (int i = 0; number[i] != '\0'; i++) {
        int digit = number[i] - '0';
        if (i % 2 == 0) {
            s1 += digit;
        } else {
            s2 += 2 * digit / 10 + 2 * digit % 10; /* a 7 adds 1 + 4 */
        }
    }
    printf("%s\n%d %d\n", number, s1, s2);
    puts((s1 + s2) % 10 == 0 ? "valid" : "invalid");
    return 0;
}
