#include <stdio.h>
#include <string.h>
typedef unsigned __int128 row_t;
static row_t floor_bits[102], reached[102], target[102];

static void
parse_row (int y, const char *text)
{
  for (row_t bit = 1; *text; text++, bit <<= 1)
    {
      if (*text != '#')
        floor_bits[y] |= bit;
      if (*text == 'S')
        reached[y] |= bit;
      if (*text == 'E')
        target[y] |= bit;
    }
}

static int
arrived (int rows)
{
  row_t hit = 0;
  while (rows)
    {
      hit |= reached[rows] & target[rows];
      rows--;
    }
  return hit != 0;
}

static int
spread (int rows)
{
  row_t grown[102] = { 0 };
  for (int y = 1; y <= rows; y++)
    grown[y] = floor_bits[y]
               & (reached[y] | reached[y] << 1 | reached[y] >> 1
                  | reached[y - 1] | reached[y + 1]);
  int moved = memcmp (grown, reached, sizeof grown);
  memcpy (reached, grown, sizeof grown);
  return moved;
}

int
main (void)
{
  int rows, ticks = 0;
  char text[128];
  if (scanf ("%d %*d", &rows) < 1)
    return 2;
  for (int y = 1; y <= rows && scanf ("%127s", text) == 1; y++)
    parse_row (y, text);
  while (ticks >= 0 && !arrived (rows))
    ticks = spread (rows) ? ticks + 1 : -1;
  printf ("%d\n", ticks);
  return 0;
}
