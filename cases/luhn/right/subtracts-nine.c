/* Reads backwards without reversing, subtracts 9, and prints no last newline. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char number[31];
    if (scanf("%30s", number) != 1) {
        return 1;
    }
    int count = (int)strlen(number), s1 = 0, s2 = 0;
    for (int i = count - 1; i >= 0; i--) {
        int digit = number[i] - '0';
        putchar(number[i]);
        if ((count - i) % 2 == 1) {
            s1 += digit;
        } else {
            s2 += 2 * digit > 9 ? 2 * digit - 9 : 2 * digit;
        }
    }
    printf("\n%d %d\n%s", s1, s2, (s1 + s2) % 10 ? "invalid" : "valid");
    return 0;
}
