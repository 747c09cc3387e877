#include "cluster/shard.h"

#include "cluster/results.h"
#include "unit/references.h"

#include <ctype.h>
#include <string.h>

static long read_count(const char *text, const char **rest) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    *rest = end;
    return isdigit((unsigned char)*text) ? count : 0;
}

bool shard_parse(const char *text, struct shard *shard, struct error *error) {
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

void shard_split(struct class_work *classes, size_t count, long shards) {
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t part = 0; part < classes[i].assignment->parts.count; part++) {
            split_part(&classes[i], part, first++, (size_t)shards);
        }
    }
}

json_t *shard_basis(const struct class_work *classes, size_t count) {
    struct hasher course;
    struct hasher submissions;
    hasher_start(&course, "course");
    hasher_start(&submissions, "submissions");
    for (size_t i = 0; i < count; i++) {
        hasher_add_text(&course, classes[i].assignment->name);
        VEC_EACH (part, &classes[i].assignment->parts) {
            hasher_add_text(&course, part->name);
            hasher_add_text(&course, references_part_key(part).hex);
        }
        VEC_EACH (work, &classes[i].works) {
            hasher_add_text(&submissions, work->submission->id);
            VEC_EACH (unit, &work->units) {
                hasher_add_text(&submissions, unit->source.hex);
            }
        }
    }
    return json_pack("{s:s, s:s}", "course", hasher_finish(&course).hex, "submissions",
                     hasher_finish(&submissions).hex);
}

static const char *limits_key(struct arena *arena, const struct class_work *cohort,
                              const struct part *part) {
    return arena_format(arena, "%s/%s/limits", cohort->assignment->name, part->name);
}

const char *shard_write(struct arena *arena, const char *out, const struct shard *shard,
                        json_t *basis, enum tool_use tools, const struct class_work *classes,
                        size_t count, struct error *error) {
    const char *path = path_join(
        arena, out, arena_format(arena, "shard-%ld-of-%ld.tar.gz", shard->number, shard->of));
    struct transfer transfer = transfer_start(arena, SHARD_KIND, basis);
    json_object_update_new(basis, json_pack("{s:i, s:i, s:i, s:o}", "shard", (int)shard->number,
                                            "of", (int)shard->of, "tools", tools, "sandbox",
                                            json_text(classes[0].sandbox)));
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (part, &classes[i].assignment->parts) {
            json_object_set_new(basis, limits_key(arena, &classes[i], part),
                                json_pack("{s:I, s:I}", "cpu_ms", (json_int_t)part->limits.cpu_ms,
                                          "wall_ms", (json_int_t)part->limits.wall_ms));
        }
        if (!results_send(&transfer, &classes[i], shard->number, error)) {
            return NULL;
        }
    }
    struct bytes packed;
    return transfer_pack(&transfer, &packed, error) && file_write(path, packed, error) ? path
                                                                                       : NULL;
}

long shard_limit(const json_t *manifest, const struct class_work *cohort, const struct part *part,
                 const char *which) {
    SCOPED_ARENA(arena);
    return (long)json_get_number(json_object_get(manifest, limits_key(arena, cohort, part)), which);
}
