#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Trie
{
  struct Trie* kid[26];
  long hits;
} Trie;

char podium[11][128];
long podium_hits[11];
char path[128];

void
offer(long hits)
{
  int place = 10;
  while (place > 0 && podium_hits[place - 1] < hits) {
    podium_hits[place] = podium_hits[place - 1];
    memcpy(podium[place], podium[place - 1], sizeof podium[0]);
    --place;
  }
  podium_hits[place] = hits;
  strcpy(podium[place], path);
}

void
walk(Trie* t, int depth)
{
  if (!t)
    return;
  path[depth] = 0;
  if (t->hits)
    offer(t->hits);
  for (int k = 0; k < 26 && depth < 126; ++k) {
    path[depth] = 'a' + k;
    walk(t->kid[k], depth + 1);
  }
  free(t);
}

int
main(void)
{
  Trie* root = calloc(1, sizeof(Trie));
  Trie* at = root;
  int ch;
  do {
    ch = fgetc(stdin);
    int k = (ch | 32) - 'a';
    if (k >= 0 && k < 26) {
      if (!at->kid[k])
        at->kid[k] = calloc(1, sizeof(Trie));
      at = at->kid[k];
    } else if (at != root) {
      at->hits += 1;
      at = root;
    }
  } while (ch != EOF);
  walk(root, 0);
  for (int r = 0; r < 10 && podium_hits[r]; ++r)
    printf("%s %ld\n", podium[r], podium_hits[r]);
}
