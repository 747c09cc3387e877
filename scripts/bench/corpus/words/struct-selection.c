#include <ctype.h>
#include <stdio.h>
#include <string.h>
#define MAX_WORDS 10000
#define MAX_LEN 64

typedef struct
{
  char word[MAX_LEN];
  int count;
} WordCount;

int
findWord(WordCount list[], int size, char word[])
{
  for (int i = 0; i < size; i++) {
    if (strcmp(list[i].word, word) == 0) {
      return i;
    }
  }
  return -1;
}

void
cleanLine(char line[])
{
  for (int i = 0; line[i] != '\0'; i++) {
    if (isalpha(line[i])) {
      line[i] = tolower(line[i]);
    } else {
      line[i] = ' ';
    }
  }
}

void
sortWords(WordCount list[], int size)
{
  for (int i = 0; i < size - 1; i++) {
    int max = i;
    for (int j = i + 1; j < size; j++) {
      if (list[j].count > list[max].count) {
        max = j;
      } else if (list[j].count == list[max].count &&
                 strcmp(list[j].word, list[max].word) < 0) {
        max = j;
      }
    }
    WordCount temp = list[i];
    list[i] = list[max];
    list[max] = temp;
  }
}

int
main()
{
  static WordCount list[MAX_WORDS];
  int size = 0;
  char line[1024];
  while (fgets(line, sizeof(line), stdin)) {
    cleanLine(line);
    char* token = strtok(line, " ");
    while (token != NULL) {
      int index = findWord(list, size, token);
      if (index == -1) {
        strcpy(list[size].word, token);
        list[size].count = 1;
        size++;
      } else {
        list[index].count++;
      }
      token = strtok(NULL, " ");
    }
  }
  sortWords(list, size);
  for (int i = 0; i < size && i < 10; i++) {
    printf("%s %d\n", list[i].word, list[i].count);
  }
  return 0;
}
