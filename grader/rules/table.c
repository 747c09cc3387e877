#include "rules/table.h"

#include <stdint.h>
#include <string.h>

struct table_slot {
    const char *name;
    const void *value;
};

/* Open addressing on FNV-1a. The table is never more than half full. */
static struct table_slot *find_slot(const struct table *table, const char *name) {
    uint32_t hash = 2166136261U;
    for (const char *c = name; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    }
    size_t at = hash % table->capacity;
    while (table->slots[at].name && strcmp(table->slots[at].name, name) != 0) {
        at = (at + 1) % table->capacity;
    }
    return &table->slots[at];
}

static void grow(struct arena *arena, struct table *table) {
    struct table old = *table;
    table->capacity = 2 * old.capacity + 31;
    table->slots = ARENA_NEW(arena, struct table_slot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].name) {
            *find_slot(table, old.slots[i].name) = old.slots[i];
        }
    }
}

const void *table_get(const struct table *table, const char *name) {
    return table->capacity > 0 ? find_slot(table, name)->value : NULL;
}

void table_set(struct arena *arena, struct table *table, const char *name, const void *value) {
    if (2 * table->count >= table->capacity) {
        grow(arena, table);
    }
    struct table_slot *slot = find_slot(table, name);
    table->count += slot->name == NULL;
    *slot = (struct table_slot){name, value};
}
