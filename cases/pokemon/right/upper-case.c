/* Breaks ties in upper case instead of lower case. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int compare(const char a[], const char b[]) {
    int order = (int)strlen(b) - (int)strlen(a);
    for (int i = 0; order == 0 && a[i]; i++) {
        order = toupper(a[i]) - toupper(b[i]);
    }
    return order;
}

int main(void) {
    char names[31][64];
    int count = 0;
    while (scanf("%63s", names[count]) == 1 && strcmp(names[count], "???") != 0) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        int pick = i;
        for (int j = i + 1; j < count; j++) {
            if (compare(names[j], names[pick]) < 0) {
                pick = j;
            }
        }
        if (pick != i) {
            char kept[64];
            memcpy(kept, names[i], sizeof kept);
            memcpy(names[i], names[pick], sizeof kept);
            memcpy(names[pick], kept, sizeof kept);
        }
    }
    for (int i = 0; i < count; i++) {
        printf("%s\n", names[i]);
    }
    return 0;
}
