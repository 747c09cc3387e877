/* What cgrade-allocations.o, which is linked into a program to make one of its allocations fail,
 * agrees on with run/fail_malloc.c. */
#ifndef SANDBOX_PRELOAD_EXTRA_ALLOCATIONS_H
#define SANDBOX_PRELOAD_EXTRA_ALLOCATIONS_H

/* The linker sends the program's own calls of these to it. Those of libraries are not touched. The
 * last two are `new (std::nothrow)`; plain `new` never gives a null pointer. */
#define ALLOCATIONS_WRAPPED                                                                        \
    "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray,--wrap=aligned_alloc,"     \
    "--wrap=memalign,--wrap=posix_memalign,--wrap=strdup,--wrap=strndup,--wrap=wcsdup,"            \
    "--wrap=asprintf,--wrap=vasprintf,--wrap=_ZnwmRKSt9nothrow_t,--wrap=_ZnamRKSt9nothrow_t"

/* It is named by where it is made, and not by its turn among all, so that threads and other
 * processes cannot change which one is meant. */
struct allocation {
    unsigned long site; /* the address of the call, as addr2line takes it */
    unsigned long turn; /* among its process's calls from there, from 1 */
};

/* Names a file. It gets an allocation of zeros as a process starts, and then each allocation
 * up to the turn MOST_FAILED_ALLOCATIONS. */
#define ALLOCATIONS_LOG "CGRADE_ALLOCATIONS"
/* The one to fail, as "SITE TURN" in decimal. */
#define ALLOCATIONS_FAIL "CGRADE_FAIL"

enum {
    MOST_FAILED_ALLOCATIONS = 200
};

#endif
