/* Memory that is freed all at once. A function that takes an arena returns data owned by it. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

struct arena;

/* Running out of memory is the one failure that is not returned: it ends the process, status 3. */
struct arena *arena_new(void);
void arena_free(struct arena *arena);
void arena_cleanup(struct arena **arena);

/* Declares an arena that is freed when `name` goes out of scope. */
#define SCOPED_ARENA(name) struct arena *name __attribute__((cleanup(arena_cleanup))) = arena_new()

/* Zeroed memory, aligned for any type. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (count)))

/* Like realloc, for memory of this arena (or NULL). The added bytes are not zeroed. */
void *arena_resize(struct arena *arena, void *memory, size_t size) __attribute__((returns_nonnull));

/* A copy of `size` bytes with a NUL after them. */
char *arena_copy(struct arena *arena, const void *data, size_t size);
/* A copy of a string; NULL stays NULL. */
char *arena_strdup(struct arena *arena, const char *text);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
