// Morse code. Keep main and the function's name and parameters. You may add functions.
#include <stdio.h>
#include <string.h>

// Stores in `text` the string that `code` stands for, in capitals.
void morseCodeToText(const char code[], char text[]) {
    // Write this function.
}

int main(void) {
    char code[1001] = "";
    char text[1001] = "";
    if (scanf("%1000s", code) == 1) {
        morseCodeToText(code, text);
    }
    printf("%s\n", text);
    return 0;
}
