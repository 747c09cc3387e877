/* Finds the function that one of ours stands in front of. */
#ifndef SANDBOX_PRELOAD_NEXT_H
#define SANDBOX_PRELOAD_NEXT_H

#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>

/* Before glibc 2.36, dlsym gives the oldest of a function's versions, so a function that has
 * changed names the one that it wants. dlvsym passes over a sanitizer's stand-in, which has no
 * version and must not be skipped. */
static inline void *next_look_up(const char *name, const char *version) {
    void *found = version ? dlvsym(RTLD_NEXT, name, version) : NULL;
    void *first = dlsym(RTLD_NEXT, name);
    Dl_info of_found;
    Dl_info of_first;
    bool same_library = found && dladdr(found, &of_found) && dladdr(first, &of_first) &&
                        of_found.dli_fbase == of_first.dli_fbase;
    return same_library ? found : first;
}

#define NEXT_VERSION(function, version)                                                            \
    (__extension__({                                                                               \
        static void *_Atomic next;                                                                 \
        if (!next) {                                                                               \
            next = next_look_up(#function, version);                                               \
        }                                                                                          \
        (__typeof__(function) *)(void *)next;                                                      \
    }))
#define NEXT(function) NEXT_VERSION(function, NULL)

#endif
