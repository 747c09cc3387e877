#include "base/vec.h"

void *vec_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count > 0 ? count * 2 : 4;
    return arena_resize(arena, items, *capacity * item_size);
}
