#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct entry {
  char spelling[48];
  unsigned uses;
};

struct dictionary {
  struct entry *entries;
  size_t length;
  unsigned most;
};

static size_t lower_bound(const struct dictionary *d, const char *key) {
  size_t lo = 0;
  size_t hi = d->length;
  while (lo < hi) {
    size_t mid = (lo + hi) / 2;
    if (strcmp(d->entries[mid].spelling, key) < 0) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

static void dictionary_count(struct dictionary *d, const struct entry *fresh) {
  size_t at = lower_bound(d, fresh->spelling);
  if (at == d->length ||
      strcmp(d->entries[at].spelling, fresh->spelling) != 0) {
    d->entries = realloc(d->entries, (d->length + 1) * sizeof *fresh);
    if (d->entries == NULL) {
      fprintf(stderr, "out of memory\n");
      exit(1);
    }
    memmove(d->entries + at + 1, d->entries + at,
            (d->length - at) * sizeof *fresh);
    d->entries[at] = *fresh;
    d->length++;
  }
  if (++d->entries[at].uses > d->most) {
    d->most = d->entries[at].uses;
  }
}

static void dictionary_print(const struct dictionary *d, int wanted) {
  for (unsigned level = d->most; level > 0; level--) {
    for (size_t i = 0; i < d->length; i++) {
      if (d->entries[i].uses == level && wanted-- > 0) {
        printf("%s %u\n", d->entries[i].spelling, level);
      }
    }
  }
}

int main(void) {
  struct dictionary d = {0};
  char *line = NULL;
  size_t size = 0;
  while (getline(&line, &size, stdin) != -1) {
    const char *p = line;
    while (*p != '\0') {
      struct entry fresh = {0};
      size_t n = 0;
      while (isalpha((unsigned char)*p) && n < 47) {
        fresh.spelling[n++] = tolower(*p++);
      }
      if (n > 0) {
        dictionary_count(&d, &fresh);
      } else {
        p++;
      }
    }
  }
  dictionary_print(&d, 10);
  free(line);
  free(d.entries);
  return 0;
}
