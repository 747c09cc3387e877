/* Makes a program stop where gdb wants to see it; see debug.h. */
#include "diagnose/preload/debug.h"

#include "sandbox/preload/next.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* Where the last fopen that failed was to return to. gdb reads it. */
void *cgrade_failed_open;
static bool unbuffered;

/* The kernel cuts short the write that reaches the limit, and signals the one that follows. */
static void limit_output(const char *path, long bytes) {
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    struct rlimit limit;
    if (file < 0 || getrlimit(RLIMIT_FSIZE, &limit) != 0) {
        return;
    }
    lseek(file, DEBUG_OUTPUT_START, SEEK_SET);
    dup2(file, STDOUT_FILENO);
    close(file);
    limit.rlim_cur = (rlim_t)(DEBUG_OUTPUT_START + bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* A process that nobody traces ignores SIGURG. */
static void start_ticks(void) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGURG};
    struct timespec tick = {.tv_nsec = DEBUG_TICK_MS * 1000000L};
    timer_t timer;
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) == 0) {
        timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL);
    }
}

__attribute__((constructor)) static void start(void) {
    const char *output = getenv(DEBUG_OUTPUT);
    const char *bytes = getenv(DEBUG_OUTPUT_BYTES);
    if (output && bytes) {
        limit_output(output, strtol(bytes, NULL, 10));
        NEXT(setvbuf)(stdout, NULL, _IONBF, 0);
        unbuffered = true;
    }
    if (getenv(DEBUG_TICKS)) {
        start_ticks();
    }
    /* A program that this one starts must not do the same. */
    unsetenv(DEBUG_OUTPUT);
    unsetenv(DEBUG_TICKS);
}

/* The ways in which a program could buffer its output again. */

int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
    return stream == stdout && unbuffered ? 0 : NEXT(setvbuf)(stream, buffer, mode, size);
}

void setbuf(FILE *stream, char *buffer) {
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

bool sync_with_stdio(bool sync) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
bool sync_with_stdio(bool sync) {
    (void)sync;
    return true;
}

FILE *fopen(const char *path, const char *mode) {
    FILE *file = NEXT(fopen)(path, mode);
    cgrade_failed_open = file ? cgrade_failed_open : __builtin_return_address(0);
    return file;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
