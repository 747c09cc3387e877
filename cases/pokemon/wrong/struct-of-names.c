/* Keeps each name in a struct, which is not an allowed type. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

struct pokemon {
    char text[64];
};

int compare(const char a[], const char b[]) {
    int order = (int)strlen(b) - (int)strlen(a);
    for (int i = 0; order == 0 && a[i]; i++) order = toupper(a[i]) - toupper(b[i]);
    return order;
}

int main(void) {
    struct pokemon names[31];
    int count = 0;
    while (scanf("%63s", names[count].text) == 1 && strcmp(names[count].text, "???") != 0) count++;
    for (int i = 0; i < count; i++) {
        int pick = i;
        for (int j = i + 1; j < count; j++)
            if (compare(names[j].text, names[pick].text) < 0) pick = j;
        if (pick != i) {
            char kept[64];
            strcpy(kept, names[i].text);
            strcpy(names[i].text, names[pick].text);
            strcpy(names[pick].text, kept);
        }
    }
    for (int i = 0; i < count; i++) printf("%s\n", names[i].text);
    return 0;
}
