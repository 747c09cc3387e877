#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
    SLOTS = 1 << 16,
    LIMIT = 1 << 22
};

struct slot
{
    const char *s;
    uint32_t n;
};
static struct slot slots[SLOTS];
static char text[LIMIT];

static struct slot *probe(const char *s)
{
    uint32_t h = 2166136261u;
    for (const char *p = s; *p; ++p)
        h = (h ^ (uint8_t)*p) * 16777619u;
    for (;; ++h)
    {
        struct slot *e = &slots[h & (SLOTS - 1)];
        if (!e->s || !strcmp(e->s, s))
            return e;
    }
}

static int beats(struct slot a, struct slot b)
{
    return a.n != b.n ? a.n > b.n : a.n && strcmp(a.s, b.s) < 0;
}

static void sift(size_t i)
{
    for (size_t c; (c = 2 * i + 1) < SLOTS; i = c)
    {
        c += c + 1 < SLOTS && beats(slots[c + 1], slots[c]);
        if (!beats(slots[c], slots[i]))
            break;
        struct slot t = slots[i];
        slots[i] = slots[c];
        slots[c] = t;
    }
}

int main(void)
{
    size_t size = fread(text, 1, LIMIT - 1, stdin);
    for (size_t i = 0; i < size; ++i)
        text[i] = isalpha((unsigned char)text[i]) ? tolower(text[i]) : ' ';
    for (char *s = strtok(text, " "); s; s = strtok(NULL, " "))
    {
        struct slot *e = probe(s);
        e->s = s;
        ++e->n;
    }
    for (size_t i = SLOTS / 2; i--;)
        sift(i);
    for (int left = 10; left-- && slots->n; sift(0))
    {
        printf("%s %u\n", slots->s, slots->n);
        slots->n = 0;
    }
    return EXIT_SUCCESS;
}
