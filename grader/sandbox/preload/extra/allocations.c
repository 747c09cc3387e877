/* cgrade-allocations.o; see allocations.h. It is part of the program, whose own functions may be
 * named `open` or `write`, so it asks the kernel directly. */
#include "sandbox/preload/extra/allocations.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <wchar.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,bugprone-macro-parentheses) */

enum {
    MOST_SITES = 4096
};

/* A wrapper's signature leaves no other place for these. */
static const char *log_path;
static struct allocation doomed;
static unsigned long load_address;
static struct { _Atomic unsigned long site, turns; } sites[MOST_SITES];

static void record(struct allocation allocation) {
    int cause = errno;
    long file =
        syscall(SYS_openat, AT_FDCWD, log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file >= 0) {
        syscall(SYS_write, file, &allocation, sizeof allocation);
        syscall(SYS_close, file);
    }
    errno = cause;
}

/* The program is the first object. */
static int note_load_address(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    load_address = object->dlpi_addr;
    return 1;
}

/* Ahead of the program's own constructors, which may allocate. */
__attribute__((constructor(101))) static void start(void) {
    dl_iterate_phdr(note_load_address, NULL);
    char *words = getenv(ALLOCATIONS_FAIL);
    if (words) {
        doomed.site = strtoul(words, &words, 10);
        doomed.turn = strtoul(words, NULL, 10);
    }
    log_path = getenv(ALLOCATIONS_LOG);
    if (log_path) {
        record((struct allocation){0});
    }
}

/* 0 if there is no room for another site. */
static unsigned long take_turn(unsigned long site) {
    for (unsigned long i = 0; i < MOST_SITES; i++) {
        unsigned long slot = (site + i) % MOST_SITES;
        unsigned long held = 0;
        if (atomic_compare_exchange_strong(&sites[slot].site, &held, site) || held == site) {
            return ++sites[slot].turns;
        }
    }
    return 0;
}

static bool fails(const void *return_address) {
    unsigned long site = (unsigned long)return_address - 1 - load_address;
    unsigned long turn = take_turn(site);
    if (log_path && turn > 0 && turn <= MOST_FAILED_ALLOCATIONS) {
        record((struct allocation){site, turn});
    }
    bool failing = site == doomed.site && turn == doomed.turn;
    errno = failing ? ENOMEM : errno;
    return failing;
}

/* A null pointer for no bytes is no failure, and realloc frees the block then; so such a call is
 * left alone. The real function is weak, since a C program has no `new`. */
#define WRAP(type, function, parameters, wants_bytes, failure, ...)                                \
    __attribute__((weak)) type __real_##function parameters;                                       \
    type __wrap_##function parameters;                                                             \
    type __wrap_##function parameters {                                                            \
        return (wants_bytes) && fails(__builtin_return_address(0))                                 \
                   ? (failure)                                                                     \
                   : __real_##function(__VA_ARGS__);                                               \
    }

/* clang-format off */
WRAP(void *, malloc, (size_t n), n > 0, NULL, n)
WRAP(void *, calloc, (size_t n, size_t m), n > 0 && m > 0, NULL, n, m)
WRAP(void *, realloc, (void *p, size_t n), n > 0, NULL, p, n)
WRAP(void *, reallocarray, (void *p, size_t n, size_t m), n > 0 && m > 0, NULL, p, n, m)
WRAP(void *, aligned_alloc, (size_t a, size_t n), n > 0, NULL, a, n)
WRAP(void *, memalign, (size_t a, size_t n), n > 0, NULL, a, n)
WRAP(int, posix_memalign, (void **p, size_t a, size_t n), n > 0, ENOMEM, p, a, n)
WRAP(char *, strdup, (const char *s), true, NULL, s)
WRAP(char *, strndup, (const char *s, size_t n), true, NULL, s, n)
WRAP(wchar_t *, wcsdup, (const wchar_t *s), true, NULL, s)
WRAP(int, vasprintf, (char **p, const char *f, va_list a), true, -1, p, f, a)
WRAP(void *, _ZnwmRKSt9nothrow_t, (size_t n, const void *t), n > 0, NULL, n, t)
WRAP(void *, _ZnamRKSt9nothrow_t, (size_t n, const void *t), n > 0, NULL, n, t)
/* clang-format on */

int __wrap_asprintf(char **text, const char *format, ...);
int __wrap_asprintf(char **text, const char *format, ...) {
    if (fails(__builtin_return_address(0))) {
        return -1;
    }
    va_list arguments;
    va_start(arguments, format);
    int size = __real_vasprintf(text, format, arguments);
    va_end(arguments);
    return size;
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,bugprone-macro-parentheses) */
