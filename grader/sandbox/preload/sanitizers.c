/* Keeps the sanitizers on and reporting to their logs, whatever the program calls. */
#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"

#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#pragma weak __lsan_do_leak_check

static pid_t first_process;

/* gcc's shared libubsan has its own copy of the log's path, which its options fail to set when
 * libasan is loaded too. Static libraries avoid that, but make each program megabytes larger. */
__attribute__((constructor)) static void start(void) {
    first_process = getpid();
    const char *log = getenv(PRELOAD_UBSAN_LOG);
    void *ubsan = log ? dlopen("libubsan.so.1", RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void (*set_path)(const char *) = ubsan ? __extension__(void (*)(const char *))
                                                 dlsym(ubsan, "__sanitizer_set_report_path")
                                           : NULL;
    if (set_path) {
        set_path(log);
    }
}

/* These ways out skip the leak check. A forked child uses them rightly, and is left alone. */
static void check_leaks(void) {
    if (__lsan_do_leak_check && getpid() == first_process) {
        __lsan_do_leak_check();
    }
}

void _exit(int status) {
    check_leaks();
    for (;;) {
        /* The zeros clear registers, whose old values would pass for live pointers. */
        syscall(SYS_exit_group, status, 0L, 0L, 0L, 0L, 0L);
    }
}

void _Exit(int status) {
    _exit(status);
}

void quick_exit(int status) {
    check_leaks();
    NEXT(quick_exit)(status);
    _exit(status);
}

/* The calls by which a program can exempt its memory from checking. */

void __lsan_disable(void) {
}

void __lsan_enable(void) {
}

void __lsan_ignore_object(const void *p) {
    (void)p;
}

void __lsan_register_root_region(const void *p, size_t size) {
    (void)p;
    (void)size;
}

void __lsan_unregister_root_region(const void *p, size_t size) {
    (void)p;
    (void)size;
}

void __asan_unpoison_memory_region(void const volatile *addr, size_t size) {
    (void)addr;
    (void)size;
}
