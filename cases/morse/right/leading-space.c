/* Prints a space for any two bars before a letter, even at the start, which the course allows. */
#include <stdio.h>

/* From place 1, a dot leads to place 2n and a dash to place 2n + 1. */
const char TREE[] = "**ETIANMSURWDKGOHVF*L*PJBXCYZQ**54*3***2*******16*******7***8*90";

void morseCodeToText(const char code[], char text[]) {
    int length = 0, place = 1, bars = 0;
    for (int i = 0; code[i]; i++) {
        if (code[i] == '|') {
            if (place > 1) {
                text[length++] = TREE[place];
            }
            place = 1;
            bars++;
        } else {
            if (bars == 2) {
                text[length++] = ' ';
            }
            place = 2 * place + (code[i] == '_');
            bars = 0;
        }
    }
    if (place > 1) {
        text[length++] = TREE[place];
    }
    text[length] = '\0';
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
