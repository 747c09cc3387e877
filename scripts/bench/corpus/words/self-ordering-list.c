#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Item {
  char* name;
  int seen;
  struct Item* link;
} Item;

Item* Detach(Item** head, const char* name) {
  Item* prev = NULL;
  Item* walker = *head;
  while (walker && strcmp(walker->name, name)) {
    prev = walker;
    walker = walker->link;
  }
  if (!walker) {
    walker = calloc(1, sizeof(Item));
    walker->name = malloc(strlen(name) + 1);
    strcpy(walker->name, name);
  } else if (prev) {
    prev->link = walker->link;
  } else {
    *head = walker->link;
  }
  return walker;
}

Item* Attach(Item* head, Item* item) {
  if (!head || head->seen < item->seen ||
      (head->seen == item->seen && strcmp(head->name, item->name) > 0)) {
    item->link = head;
    return item;
  }
  head->link = Attach(head->link, item);
  return head;
}

int ReadWord(char* out, int room) {
  int used = 0;
  for (;;) {
    int c = getc(stdin);
    if (isalpha(c)) {
      if (used + 1 < room)
        out[used++] = (char)tolower(c);
      continue;
    }
    if (used || c == EOF)
      break;
  }
  out[used] = 0;
  return used;
}

int main(void) {
  Item* head = NULL;
  char name[80];
  int shown = 0;
  while (ReadWord(name, sizeof name)) {
    Item* item = Detach(&head, name);
    item->seen++;
    head = Attach(head, item);
  }
  while (head) {
    Item* gone = head;
    if (shown < 10) {
      printf("%s %d\n", gone->name, gone->seen);
      shown++;
    }
    head = head->link;
    free(gone->name);
    free(gone);
  }
  return 0;
}
