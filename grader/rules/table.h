/* A map from names to values, in which a look-up stays quick however many names a student has. */
#ifndef RULES_TABLE_H
#define RULES_TABLE_H

#include "base/arena.h"

/* A zeroed table is empty. */
struct table {
    struct table_slot *slots;
    size_t count, capacity;
};

/* The value of `name`, or NULL. */
const void *table_get(const struct table *table, const char *name);
/* `name` is not copied. A value of NULL removes it. */
void table_set(struct arena *arena, struct table *table, const char *name, const void *value);

#endif
