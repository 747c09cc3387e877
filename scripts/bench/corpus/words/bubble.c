#include <stdio.h>
#include <string.h>
char words[5000][50];
int counts[5000];
int total = 0;

int
isLetter (char c)
{
  if (c >= 'a' && c <= 'z')
    {
      return 1;
    }
  if (c >= 'A' && c <= 'Z')
    {
      return 1;
    }
  return 0;
}

void
record (char temp[])
{
  int found = 0;
  int i;
  for (i = 0; i < total; i++)
    {
      if (strcmp (words[i], temp) == 0)
        {
          counts[i] = counts[i] + 1;
          found = 1;
        }
    }
  if (found == 0)
    {
      strcpy (words[total], temp);
      counts[total] = 1;
      total = total + 1;
    }
}

int
main ()
{
  char line[1000];
  char temp[50];
  int i, j, k;
  while (fgets (line, 1000, stdin) != NULL)
    {
      k = 0;
      for (i = 0; i <= strlen (line); i++)
        {
          if (isLetter (line[i]) == 1)
            {
              if (line[i] <= 'Z')
                {
                  temp[k] = line[i] + 32;
                }
              else
                {
                  temp[k] = line[i];
                }
              k = k + 1;
            }
          else
            {
              temp[k] = '\0';
              if (k != 0)
                {
                  record (temp);
                }
              k = 0;
            }
        }
    }
  for (i = 0; i < total - 1; i++)
    {
      for (j = 0; j < total - i - 1; j++)
        {
          if (counts[j] < counts[j + 1]
              || (counts[j] == counts[j + 1]
                  && strcmp (words[j], words[j + 1]) > 0))
            {
              k = counts[j];
              counts[j] = counts[j + 1];
              counts[j + 1] = k;
              strcpy (temp, words[j]);
              strcpy (words[j], words[j + 1]);
              strcpy (words[j + 1], temp);
            }
        }
    }
  if (total > 10)
    {
      total = 10;
    }
  for (i = 0; i < total; i++)
    {
      printf ("%s %d\n", words[i], counts[i]);
    }
  return 0;
}
