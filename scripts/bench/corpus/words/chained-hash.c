#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define BUCKETS 4093

struct node {
  char word[64];
  int count;
  struct node *next;
};
struct node *table[BUCKETS];

unsigned hash(const char *s) {
  unsigned h = 5381;
  while (*s) {
    h = h * 33 + *s++;
  }
  return h % BUCKETS;
}

void insert(const char *word) {
  unsigned h = hash(word);
  struct node *cur = table[h];
  while (cur != NULL) {
    if (strcmp(cur->word, word) == 0) {
      cur->count++;
      return;
    }
    cur = cur->next;
  }
  cur = malloc(sizeof(struct node));
  strcpy(cur->word, word);
  cur->count = 1;
  cur->next = table[h];
  table[h] = cur;
}

struct node *findBest(void) {
  struct node *best = NULL;
  for (int i = 0; i < BUCKETS; i++) {
    for (struct node *p = table[i]; p != NULL; p = p->next) {
      if (p->count == 0) {
        continue;
      }
      if (best == NULL || p->count > best->count ||
          (p->count == best->count && strcmp(p->word, best->word) < 0)) {
        best = p;
      }
    }
  }
  return best;
}

int main() {
  char word[64];
  int len = 0;
  int c;
  while ((c = getchar()) != EOF) {
    if (isalpha(c)) {
      if (len < 63) {
        word[len++] = tolower(c);
      }
    } else if (len > 0) {
      word[len] = '\0';
      insert(word);
      len = 0;
    }
  }
  if (len > 0) {
    word[len] = '\0';
    insert(word);
  }
  for (int i = 0; i < 10; i++) {
    struct node *best = findBest();
    if (best == NULL) {
      break;
    }
    printf("%s %d\n", best->word, best->count);
    best->count = 0;
  }
  return 0;
}
