#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct
{
  const char *begin;
  int length;
  int repeats;
} slice_t;

static char *
slurp (FILE *in, long *size)
{
  char *data = NULL;
  size_t got;
  do
    {
      data = realloc (data, *size + 4097);
      got = fread (data + *size, 1, 4096, in);
      *size += got;
    }
  while (got > 0);
  data[*size] = 0;
  for (char *c = data; *c; c++)
    if ('A' <= *c && *c <= 'Z')
      *c += 'a' - 'A';
  return data;
}

static int
order (slice_t u, slice_t v)
{
  int d = memcmp (u.begin, v.begin, u.length < v.length ? u.length : v.length);
  return d ? d : u.length - v.length;
}

static bool
outranks (slice_t u, slice_t v)
{
  if (u.repeats > v.repeats)
    return true;
  if (u.repeats < v.repeats)
    return false;
  return order (u, v) < 0;
}

int
main (void)
{
  long size = 0;
  char *data = slurp (stdin, &size);
  slice_t *first = malloc ((size + 1) * sizeof (slice_t));
  slice_t *last = first;
  for (const char *c = data; *c;)
    {
      int span = strspn (c, "abcdefghijklmnopqrstuvwxyz");
      if (span == 0)
        {
          c++;
          continue;
        }
      *last = (slice_t){ c, span, 0 };
      slice_t *s = first;
      while (order (*s, *last))
        s++;
      s->repeats++;
      if (s == last)
        last++;
      c += span;
    }
  for (slice_t *s = first + 1; s < last; s++)
    {
      slice_t held = *s;
      slice_t *hole = s;
      for (; hole > first && outranks (held, hole[-1]); hole--)
        *hole = hole[-1];
      *hole = held;
    }
  for (slice_t *s = first; s < last && s - first < 10; s++)
    printf ("%.*s %d\n", s->length, s->begin, s->repeats);
  free (first);
  free (data);
  return 0;
}
