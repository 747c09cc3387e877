/* A clock that depends only on the program's own actions, so that srand(time(NULL)) gives the same
 * numbers on every marking. It starts where the grader says, moves a little at each reading, so
 * that a loop which waits for it ends, and moves on by each sleep.
 *
 * Threads wait for moments on the kernel's clocks, so a program that starts one gets those. */
#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* glibc's prototypes name their parameters with reserved words. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#define SECOND_NS 1000000000LL
#define READING_NS 10007LL

/* A clock is global by nature. */
static _Atomic long long elapsed_ns;
static atomic_bool threaded;

int clock_gettime(clockid_t which, struct timespec *result) {
    if (threaded) {
        return NEXT(clock_gettime)(which, result);
    }
    const char *setting = getenv(PRELOAD_CLOCK);
    long long start_s = setting ? strtoll(setting, NULL, 10) : 0;
    long long passed_ns = atomic_fetch_add(&elapsed_ns, READING_NS) + READING_NS;
    /* The fraction differs with the start too, for programs that seed from microseconds. */
    long long ns = start_s * 7919 % (SECOND_NS / 2) + passed_ns;
    bool calendar = which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE;
    *result =
        (struct timespec){(time_t)((calendar ? start_s : 0) + ns / SECOND_NS), ns % SECOND_NS};
    return 0;
}

static struct timespec read_clock(clockid_t which) {
    struct timespec moment = {0};
    clock_gettime(which, &moment);
    return moment;
}

time_t time(time_t *result) {
    time_t seconds = read_clock(CLOCK_REALTIME).tv_sec;
    if (result) {
        *result = seconds;
    }
    return seconds;
}

int gettimeofday(struct timeval *restrict result, void *restrict zone) {
    (void)zone;
    struct timespec moment = read_clock(CLOCK_REALTIME);
    *result = (struct timeval){moment.tv_sec, moment.tv_nsec / 1000};
    return 0;
}

int timespec_get(struct timespec *result, int base) {
    *result = read_clock(CLOCK_REALTIME);
    return base;
}

clock_t clock(void) {
    struct timespec moment = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    return moment.tv_sec * CLOCKS_PER_SEC + moment.tv_nsec / (SECOND_NS / CLOCKS_PER_SEC);
}

int pthread_create(pthread_t *restrict thread, const pthread_attr_t *restrict attributes,
                   void *(*function)(void *), void *restrict argument) {
    threaded = true;
    return NEXT(pthread_create)(thread, attributes, function, argument);
}

int nanosleep(const struct timespec *wanted, struct timespec *left) {
    struct timespec length = *wanted;
    int outcome = NEXT(nanosleep)(wanted, left);
    elapsed_ns += outcome == 0 ? length.tv_sec * SECOND_NS + length.tv_nsec : 0;
    return outcome;
}

int usleep(useconds_t microseconds) {
    return nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000L},
                     NULL);
}

unsigned sleep(unsigned seconds) {
    struct timespec left = {0};
    return nanosleep(&(struct timespec){seconds, 0}, &left) == 0 ? 0 : (unsigned)left.tv_sec;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
