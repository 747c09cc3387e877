/* A map from names to values, in which a look-up stays quick however many names a student has. */
#ifndef RULES_NAME_MAP_H
#define RULES_NAME_MAP_H

#include "base/arena.h"

/* A zeroed map is empty. */
struct name_map {
    struct name_map_slot *slots;
    size_t count, capacity;
};

/* The value of `name`, or NULL. */
const void *name_map_get(const struct name_map *map, const char *name);
/* `name` is not copied. A value of NULL removes it. */
void name_map_set(struct arena *arena, struct name_map *map, const char *name, const void *value);

#endif
