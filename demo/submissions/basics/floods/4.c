#include <stdio.h>
#include <string.h>

int main(void) {
    char number[31];
    scanf("%30s", number);
    while (strlen(number) < 2) {
        printf("Too short. Enter a card number: ");
        scanf("%30s", number);
    }
    int count = strlen(number), s1 = 0, s2 = 0;
    for (int i = count - 1; i >= 0; i--) {
        int digit = number[i] - '0';
        putchar(number[i]);
        if ((count - i) % 2 == 1) s1 += digit;
        else s2 += 2 * digit > 9 ? 2 * digit - 9 : 2 * digit;
    }
    printf("\n%d %d\n%s", s1, s2, (s1 + s2) % 10 ? "invalid" : "valid");
    return 0;
}
