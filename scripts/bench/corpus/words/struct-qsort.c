#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pair {
    char str[100];
    int num;
};
struct pair* arr;
int used = 0;
int capacity = 8;

int compare(const void* p, const void* q)
{
    struct pair* a = (struct pair*)p;
    struct pair* b = (struct pair*)q;
    if (a->num == b->num) {
        return strcmp(a->str, b->str);
    }
    return b->num - a->num;
}

void addWord(char* str)
{
    for (int i = 0; i < used; i++) {
        if (strcmp(arr[i].str, str) == 0) {
            arr[i].num++;
            return;
        }
    }
    if (used == capacity) {
        capacity = capacity * 2;
        arr = realloc(arr, capacity * sizeof(struct pair));
    }
    strcpy(arr[used].str, str);
    arr[used].num = 1;
    used++;
}

int main()
{
    arr = malloc(capacity * sizeof(struct pair));
    char buffer[100];
    int pos = 0;
    int done = 0;
    while (!done) {
        int c = getchar();
        if (c == EOF) {
            done = 1;
        }
        if (isalpha(c)) {
            buffer[pos] = tolower(c);
            pos++;
        } else {
            if (pos > 0) {
                buffer[pos] = '\0';
                addWord(buffer);
            }
            pos = 0;
        }
    }
    qsort(arr, used, sizeof(struct pair), compare);
    int limit = used < 10 ? used : 10;
    for (int i = 0; i < limit; i++) {
        printf("%s %d\n", arr[i].str, arr[i].num);
    }
    free(arr);
    return 0;
}
