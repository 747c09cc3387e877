/* Growable arrays in an arena. A zeroed vector is empty. Pushing may move the items, so a copy of a
 * vector is only a view: push to one of them, never to both. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include "base/arena.h"

#include <stdlib.h>

#define VEC(type)                                                                                  \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

/* Returns `items` with room for one more. */
void *vec_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

/* Appends a value or a compound literal, which must not itself change the vector. */
#define VEC_PUSH(arena, vec, ...)                                                                  \
    ((vec)->items =                                                                                \
         vec_grow(arena, (vec)->items, (vec)->count, &(vec)->capacity, sizeof *(vec)->items),      \
     (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)

/* Loops with `item` pointing at each item. */
#define VEC_EACH(item, vec)                                                                        \
    for (__typeof__(*(vec)->items) *(item) = (vec)->items;                                         \
         (vec)->count > 0 && (item) < (vec)->items + (vec)->count; (item)++)

#define VEC_LAST(vec) (&(vec)->items[(vec)->count - 1])

#define VEC_SORT(vec, compare)                                                                     \
    ((vec)->count > 1 ? qsort((vec)->items, (vec)->count, sizeof *(vec)->items, compare) : (void)0)

#endif
