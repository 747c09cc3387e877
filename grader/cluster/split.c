#include "cluster/split.h"

#include <ctype.h>
#include <string.h>

static long read_count(const char *text, const char **rest) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    *rest = end;
    return isdigit((unsigned char)*text) ? count : 0;
}

bool split_parse(const char *text, struct shard *shard, struct error *error) {
    const char *rest = NULL;
    shard->number = read_count(text, &rest);
    shard->of = *rest == '/' ? read_count(rest + 1, &rest) : 0;
    return (!*rest && shard->number >= 1 && shard->number <= shard->of &&
            shard->of <= MOST_SHARDS) ||
           FAIL(error, STATUS_USAGE,
                "--shard takes i/n, such as 2/8, with i from 1 to n and n at most %d, not '%s'",
                MOST_SHARDS, text);
}

static int compare_sources(const void *a, const void *b) {
    return strcmp((*(struct unit *const *)a)->source.hex, (*(struct unit *const *)b)->source.hex);
}

/* Each part starts at another shard, so that those left over do not all fall to the first. */
static void split_part(const struct class_work *cohort, size_t index, size_t first, size_t shards) {
    SCOPED_ARENA(arena);
    VEC(struct unit *) units = {0};
    VEC_EACH (work, &cohort->works) {
        if (*work->units.items[index].source.hex) {
            VEC_PUSH(arena, &units, &work->units.items[index]);
        }
    }
    VEC_SORT(&units, compare_sources);
    size_t *ranks = ARENA_NEW(arena, size_t, units.count + 1);
    for (size_t i = 1; i < units.count; i++) {
        ranks[i] = ranks[i - 1] + (compare_sources(&units.items[i - 1], &units.items[i]) != 0);
    }
    for (size_t i = 0; i < units.count; i++) {
        size_t run = ranks[i] * shards / (ranks[units.count - 1] + 1);
        units.items[i]->shard = (long)((first + run) % shards) + 1;
    }
}

void split_classes(struct class_work *classes, size_t count, long shards) {
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t part = 0; part < classes[i].assignment->parts.count; part++) {
            split_part(&classes[i], part, first++, (size_t)shards);
        }
    }
}
