/* The calls that pass a moment between the program and the kernel, whose clocks differ (clock.h):
 * deadlines on the way in, and the times of files on the way out. */
#include "sandbox/preload/clock.h"
#include "sandbox/preload/next.h"

#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <threads.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */

#define ITEMS(...) __VA_ARGS__
#define KERNEL(moment) clock_to_kernel(moment, &(struct timespec){0})

/* A function whose last parameter is a deadline. */
#define WAIT(function, version, parameters, ...)                                                   \
    int function(ITEMS parameters, const struct timespec *deadline) {                              \
        return NEXT_VERSION(function, version)(__VA_ARGS__, KERNEL(deadline));                     \
    }

/* clang-format off */
WAIT(sem_timedwait, NULL, (sem_t *a), a)
WAIT(sem_clockwait, NULL, (sem_t *a, clockid_t b), a, b)
WAIT(pthread_cond_timedwait, "GLIBC_2.3.2", (pthread_cond_t *a, pthread_mutex_t *b), a, b)
WAIT(pthread_cond_clockwait, NULL, (pthread_cond_t *a, pthread_mutex_t *b, clockid_t c), a, b, c)
WAIT(pthread_mutex_timedlock, NULL, (pthread_mutex_t *a), a)
WAIT(pthread_mutex_clocklock, NULL, (pthread_mutex_t *a, clockid_t b), a, b)
WAIT(pthread_rwlock_timedrdlock, NULL, (pthread_rwlock_t *a), a)
WAIT(pthread_rwlock_timedwrlock, NULL, (pthread_rwlock_t *a), a)
WAIT(pthread_rwlock_clockrdlock, NULL, (pthread_rwlock_t *a, clockid_t b), a, b)
WAIT(pthread_rwlock_clockwrlock, NULL, (pthread_rwlock_t *a, clockid_t b), a, b)
WAIT(pthread_timedjoin_np, NULL, (pthread_t a, void **b), a, b)
WAIT(pthread_clockjoin_np, NULL, (pthread_t a, void **b, clockid_t c), a, b, c)
WAIT(cnd_timedwait, NULL, (cnd_t *a, mtx_t *b), a, b)
WAIT(mtx_timedlock, NULL, (mtx_t *a), a)
/* clang-format on */

int clock_nanosleep(clockid_t which, int flags, const struct timespec *wanted,
                    struct timespec *left) {
    return NEXT(clock_nanosleep)(which, flags, flags & TIMER_ABSTIME ? KERNEL(wanted) : wanted,
                                 left);
}

static struct itimerspec for_kernel(int flags, const struct itimerspec *wanted) {
    const struct timespec *first = &wanted->it_value;
    return (struct itimerspec){wanted->it_interval,
                               flags & TIMER_ABSTIME ? *KERNEL(first) : *first};
}

int timer_settime(timer_t timer, int flags, const struct itimerspec *wanted,
                  struct itimerspec *old) {
    struct itimerspec moved = for_kernel(flags, wanted);
    return NEXT_VERSION(timer_settime, "GLIBC_2.3.3")(timer, flags, &moved, old);
}

int timerfd_settime(int timer, int flags, const struct itimerspec *wanted, struct itimerspec *old) {
    struct itimerspec moved = for_kernel(flags, wanted);
    return NEXT(timerfd_settime)(timer, flags, &moved, old);
}

/* The C++ library waits for futures and semaphores by a futex call of its own. */
long syscall(long number, ...) {
    void *words[6];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < 6; i++) {
        words[i] = va_arg(arguments, void *);
    }
    va_end(arguments);
    const void *fourth = words[3];
    struct timespec room;
    if (number == SYS_futex && ((int)(long)words[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET) {
        fourth = clock_to_kernel(fourth, &room);
    }
    return NEXT(syscall)(number, words[0], words[1], words[2], fourth, words[4], words[5]);
}

/* Only a file that was written of late is moved, so a time that the program set reads back. */
static void move_times(mode_t mode, struct timespec *times[3]) {
    enum {
        OF_LATE_S = 3600
    };
    time_t now = clock_kernel_seconds();
    for (int i = 0; i < 3 && S_ISREG(mode); i++) {
        if (times[i]->tv_sec <= now && times[i]->tv_sec > now - OF_LATE_S) {
            clock_from_kernel(times[i]);
        } else if (i == 0) {
            return;
        }
    }
}

#define STATUS(function, parameters, ...)                                                          \
    int function parameters {                                                                      \
        int outcome = NEXT(function)(__VA_ARGS__);                                                 \
        if (outcome == 0) {                                                                        \
            move_times(s->st_mode, (struct timespec *[]){&s->st_mtim, &s->st_ctim, &s->st_atim});  \
        }                                                                                          \
        return outcome;                                                                            \
    }

/* Before glibc 2.33 these are not functions of the library. */
#if __GLIBC_PREREQ(2, 33)
/* clang-format off */
STATUS(stat, (const char *a, struct stat *s), a, s)
STATUS(lstat, (const char *a, struct stat *s), a, s)
STATUS(fstat, (int a, struct stat *s), a, s)
STATUS(fstatat, (int a, const char *b, struct stat *s, int c), a, b, s, c)
STATUS(stat64, (const char *a, struct stat64 *s), a, s)
STATUS(lstat64, (const char *a, struct stat64 *s), a, s)
STATUS(fstat64, (int a, struct stat64 *s), a, s)
/* clang-format on */
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */
