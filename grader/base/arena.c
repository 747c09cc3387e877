#include "base/arena.h"

#include "base/status.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each allocation is its own malloc block on a ring, so ASan still sees every overrun. */
struct block {
    alignas(max_align_t) struct block *previous;
    struct block *next;
};

struct arena {
    struct block ring;
};

static void *allocated(void *memory) {
    if (!memory) {
        fputs("cgrade: out of memory\n", stderr);
        _exit(STATUS_GRADER_ERROR);
    }
    return memory;
}

struct arena *arena_new(void) {
    struct arena *arena = allocated(malloc(sizeof *arena));
    arena->ring.previous = arena->ring.next = &arena->ring;
    return arena;
}

void arena_free(struct arena *arena) {
    if (!arena) {
        return;
    }
    for (struct block *block = arena->ring.next; block != &arena->ring;) {
        struct block *next = block->next;
        free(block);
        block = next;
    }
    free(arena);
}

void arena_cleanup(struct arena **arena) {
    arena_free(*arena);
}

void *arena_resize(struct arena *arena, void *memory, size_t size) {
    struct block *block = memory ? (struct block *)memory - 1 : NULL;
    if (block) {
        block->previous->next = block->next;
        block->next->previous = block->previous;
    }
    block = allocated(size < SIZE_MAX / 2 ? realloc(block, sizeof *block + size) : NULL);
    block->previous = &arena->ring;
    block->next = arena->ring.next;
    block->next->previous = block;
    arena->ring.next = block;
    return block + 1;
}

void *arena_alloc(struct arena *arena, size_t size) {
    return memset(arena_resize(arena, NULL, size), 0, size);
}

char *arena_copy(struct arena *arena, const void *data, size_t size) {
    char *copy = arena_resize(arena, NULL, size + 1);
    if (size > 0) {
        memcpy(copy, data, size);
    }
    copy[size] = '\0';
    return copy;
}

char *arena_strdup(struct arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments) {
    char *text = NULL;
    int size = vasprintf(&text, format, arguments);
    char *copy = arena_copy(arena, allocated(size < 0 ? NULL : text), (size_t)size);
    free(text);
    return copy;
}

char *arena_format(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
