#include "sandbox/preload/clock.h"

#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

/* glibc's prototypes name their parameters with reserved words. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#define SECOND_NS 1000000000LL
#define READING_NS 10007LL
/* The job's calendar is past this, and its monotonic clock is not. */
#define LEAST_CALENDAR_S 1000000000LL
/* Past this a moment means "never", and would overflow in nanoseconds. */
#define NEVER_S 8000000000LL

/* Processes and threads each have a CPU clock of their own, which starts again after a fork. */
struct own_clock {
    pid_t owner;
    _Atomic long long shift_ns;
};

/* A clock is global by nature. */
static const char *path;
static struct preload_clock *_Atomic mapped;
static _Atomic long long readings;
static struct own_clock process_clock;
static _Thread_local struct own_clock thread_clock __attribute__((tls_model("initial-exec")));

/* Before the program can change its environment. */
__attribute__((constructor)) static void find_path(void) {
    path = getenv(PRELOAD_CLOCK);
}

static struct preload_clock *map_clock(void) {
    static struct preload_clock untouched;
    int cause = errno;
    int file = open(path, O_RDWR | O_CLOEXEC);
    void *shared = mmap(NULL, sizeof untouched, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    syscall(SYS_close, file);
    errno = cause;
    return shared == MAP_FAILED ? &untouched : shared;
}

/* NULL if the job has the real clock. */
static struct preload_clock *job_clock(void) {
    if (!mapped && path) {
        mapped = map_clock();
    }
    return mapped && mapped->start_s > 0 ? mapped : NULL;
}

static long long in_ns(struct timespec moment) {
    return moment.tv_sec * SECOND_NS + moment.tv_nsec;
}

static struct timespec from_ns(long long ns) {
    return (struct timespec){(time_t)(ns / SECOND_NS), ns % SECOND_NS};
}

static long long kernel_ns(clockid_t which) {
    struct timespec now = {0};
    NEXT(clock_gettime)(which, &now);
    return in_ns(now);
}

/* The first to read a clock fixes its shift. The fraction differs with the start too, for programs
 * that seed from microseconds. */
static long long read_shifted(clockid_t which, _Atomic long long *shift_ns) {
    long long start_s = mapped->start_s;
    long long first_ns = (which == CLOCK_REALTIME ? start_s * SECOND_NS : 0) +
                         start_s * 7919 % (SECOND_NS / 2) + ++readings * READING_NS;
    long long known_ns = *shift_ns;
    if (known_ns == 0 &&
        atomic_compare_exchange_strong(shift_ns, &known_ns, first_ns - kernel_ns(which))) {
        return first_ns;
    }
    return kernel_ns(which) + known_ns;
}

static _Atomic long long *own_shift(struct own_clock *own) {
    pid_t process = getpid();
    if (own->owner != process) {
        own->owner = process;
        own->shift_ns = 0;
    }
    return &own->shift_ns;
}

int clock_gettime(clockid_t which, struct timespec *result) {
    switch (job_clock() ? which : -1) {
    case CLOCK_REALTIME:
    case CLOCK_REALTIME_COARSE:
        *result = from_ns(read_shifted(CLOCK_REALTIME, &mapped->calendar_shift_ns));
        return 0;
    case CLOCK_MONOTONIC:
    case CLOCK_MONOTONIC_COARSE:
    case CLOCK_MONOTONIC_RAW:
    case CLOCK_BOOTTIME:
        *result = from_ns(read_shifted(CLOCK_MONOTONIC, &mapped->monotonic_shift_ns));
        return 0;
    case CLOCK_PROCESS_CPUTIME_ID:
        *result = from_ns(read_shifted(which, own_shift(&process_clock)));
        return 0;
    case CLOCK_THREAD_CPUTIME_ID:
        *result = from_ns(read_shifted(which, own_shift(&thread_clock)));
        return 0;
    default:
        return NEXT(clock_gettime)(which, result);
    }
}

static struct timespec read_clock(clockid_t which) {
    struct timespec moment = {0};
    clock_gettime(which, &moment);
    return moment;
}

const struct timespec *clock_to_kernel(const struct timespec *moment, struct timespec *room) {
    if (!moment || !job_clock() || moment->tv_nsec < 0 || moment->tv_nsec >= SECOND_NS ||
        moment->tv_sec < 0 || moment->tv_sec > NEVER_S || in_ns(*moment) == 0) {
        return moment;
    }
    long long ns =
        in_ns(*moment) - (moment->tv_sec >= LEAST_CALENDAR_S ? mapped->calendar_shift_ns
                                                             : mapped->monotonic_shift_ns);
    *room = from_ns(ns > 0 ? ns : 1);
    return room;
}

void clock_from_kernel(struct timespec *moment) {
    if (job_clock()) {
        read_clock(CLOCK_REALTIME);
        *moment = from_ns(in_ns(*moment) + mapped->calendar_shift_ns);
    }
}

time_t clock_kernel_seconds(void) {
    return from_ns(kernel_ns(CLOCK_REALTIME)).tv_sec;
}

time_t time(time_t *result) {
    time_t seconds = read_clock(CLOCK_REALTIME).tv_sec;
    if (result) {
        *result = seconds;
    }
    return seconds;
}

int gettimeofday(struct timeval *restrict result, void *restrict zone) {
    struct timespec moment = read_clock(CLOCK_REALTIME);
    *result = (struct timeval){moment.tv_sec, moment.tv_nsec / 1000};
    if (zone) {
        *(struct timezone *)zone = (struct timezone){0};
    }
    return 0;
}

int timespec_get(struct timespec *result, int base) {
    *result = read_clock(CLOCK_REALTIME);
    return base;
}

clock_t clock(void) {
    return in_ns(read_clock(CLOCK_PROCESS_CPUTIME_ID)) / (SECOND_NS / CLOCKS_PER_SEC);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
