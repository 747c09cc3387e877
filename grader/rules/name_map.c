#include "rules/name_map.h"

#include <stdint.h>
#include <string.h>

struct name_map_slot {
    const char *name;
    const void *value;
};

/* Open addressing on FNV-1a. The map is never more than half full. */
static struct name_map_slot *find_slot(const struct name_map *map, const char *name) {
    uint32_t hash = 2166136261U;
    for (const char *c = name; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    }
    size_t at = hash % map->capacity;
    while (map->slots[at].name && strcmp(map->slots[at].name, name) != 0) {
        at = (at + 1) % map->capacity;
    }
    return &map->slots[at];
}

static void grow(struct arena *arena, struct name_map *map) {
    struct name_map old = *map;
    map->capacity = 2 * old.capacity + 31;
    map->slots = ARENA_NEW(arena, struct name_map_slot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].name) {
            *find_slot(map, old.slots[i].name) = old.slots[i];
        }
    }
}

const void *name_map_get(const struct name_map *map, const char *name) {
    return map->capacity > 0 ? find_slot(map, name)->value : NULL;
}

void name_map_set(struct arena *arena, struct name_map *map, const char *name, const void *value) {
    if (2 * map->count >= map->capacity) {
        grow(arena, map);
    }
    struct name_map_slot *slot = find_slot(map, name);
    map->count += slot->name == NULL;
    *slot = (struct name_map_slot){name, value};
}
