#include <stdio.h>
#include <stdlib.h>

struct room {
    struct room* after;
    long depth;
    int glyph;
};
static struct room house[102][102];
static struct room* tail;

static int visible_char(void)
{
    int g;
    do
        g = getchar();
    while (g == '\n' || g == '\r' || g == ' ');
    return g;
}

static void knock(struct room* from, struct room* door)
{
    if (door->depth || (door->glyph != '.' && door->glyph != 'E'))
        return;
    door->depth = from->depth + 1;
    tail = tail->after = door;
}

static struct room* build(unsigned floors, unsigned doors)
{
    struct room* entrance = 0;
    for (unsigned n = 0; n != floors * doors; ++n) {
        struct room* r = &house[1 + n / doors][1 + n % doors];
        if ((r->glyph = visible_char()) == 'S')
            entrance = r;
    }
    return entrance;
}

int main(void)
{
    unsigned floors, doors;
    struct room* r;
    if (2 != scanf("%u%u", &floors, &doors))
        abort();
    for (r = tail = build(floors, doors); r && 'E' != r->glyph; r = r->after) {
        knock(r, r + 1);
        knock(r, r - 1);
        knock(r, r + 102);
        knock(r, r - 102);
    }
    printf("%ld\n", r ? r->depth : -1L);
    return 0;
}
