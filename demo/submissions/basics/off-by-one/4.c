#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char *number = malloc(30);
    if (scanf("%30s", number) != 1) return 1;
    int count = strlen(number), s1 = 0, s2 = 0;
    for (int i = count - 1; i >= 0; i--) {
        int digit = number[i] - '0';
        putchar(number[i]);
        if ((count - i) % 2 == 1) s1 += digit;
        else s2 += 2 * digit > 9 ? 2 * digit - 9 : 2 * digit;
    }
    printf("\n%d %d\n%s", s1, s2, (s1 + s2) % 10 ? "invalid" : "valid");
    free(number);
    return 0;
}
