#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char *text;
  int times;
} Tally;

static int by_text(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static int by_times(const void *a, const void *b) {
  const Tally *x = a, *y = b;
  if (x->times != y->times)
    return y->times - x->times;
  return strcmp(x->text, y->text);
}

static char *next_word(void) {
  char buf[256];
  int n = 0, c;
  while ((c = getchar()) != EOF && !isalpha(c)) {
  }
  while (c != EOF && isalpha(c)) {
    if (n < 255)
      buf[n++] = tolower(c);
    c = getchar();
  }
  buf[n] = '\0';
  return n ? strdup(buf) : NULL;
}

int main(void) {
  size_t cap = 16, n = 0, distinct = 0;
  char **all = malloc(cap * sizeof *all), *w;
  while ((w = next_word()) != NULL) {
    if (n == cap) {
      cap *= 2;
      all = realloc(all, cap * sizeof *all);
    }
    all[n++] = w;
  }
  qsort(all, n, sizeof *all, by_text);
  Tally *t = calloc(n + 1, sizeof *t);
  for (size_t i = 0; i < n; i++) {
    if (i == 0 || strcmp(all[i], all[i - 1]) != 0)
      t[distinct++].text = all[i];
    t[distinct - 1].times++;
  }
  qsort(t, distinct, sizeof *t, by_times);
  for (size_t i = 0; i < distinct && i < 10; i++)
    printf("%s %d\n", t[i].text, t[i].times);
  for (size_t i = 0; i < n; i++)
    free(all[i]);
  free(all);
  free(t);
  return 0;
}
