/* cgrade-threads.so, which a program under ThreadSanitizer loads ahead of cgrade-preload.so. TSan
 * sees neither C11's threads nor the waits that name a clock: it crashes on the first, and takes
 * what the second guard for races. Each is made here from a call that it does see. As in glibc, a
 * C11 object is its POSIX counterpart under another name. */
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdlib.h>
#include <threads.h>
#include <time.h>

/* glibc's prototypes name their parameters with reserved words. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */

static int outcome(int cause) {
    switch (cause) {
    case 0:
        return thrd_success;
    case EBUSY:
        return thrd_busy;
    case ENOMEM:
        return thrd_nomem;
    case ETIMEDOUT:
        return thrd_timedout;
    default:
        return thrd_error;
    }
}

struct start {
    thrd_start_t function;
    void *argument;
};

static void *run_thread(void *given) {
    struct start start = *(struct start *)given;
    free(given);
    return (void *)(intptr_t)start.function(start.argument);
}

int thrd_create(thrd_t *thread, thrd_start_t function, void *argument) {
    struct start *start = malloc(sizeof *start);
    if (!start) {
        return thrd_nomem;
    }
    *start = (struct start){function, argument};
    int cause = pthread_create(thread, NULL, run_thread, start);
    if (cause != 0) {
        free(start);
    }
    return outcome(cause);
}

int thrd_join(thrd_t thread, int *result) {
    void *returned = NULL;
    int cause = pthread_join(thread, &returned);
    if (cause == 0 && result) {
        *result = (int)(intptr_t)returned;
    }
    return outcome(cause);
}

void thrd_exit(int result) {
    pthread_exit((void *)(intptr_t)result);
}

void call_once(once_flag *flag, void (*function)(void)) {
    pthread_once((pthread_once_t *)flag, function);
}

int mtx_init(mtx_t *mutex, int type) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, type & mtx_recursive ? PTHREAD_MUTEX_RECURSIVE
                                                                : PTHREAD_MUTEX_DEFAULT);
    return outcome(pthread_mutex_init((pthread_mutex_t *)mutex, &attributes));
}

void mtx_destroy(mtx_t *mutex) {
    pthread_mutex_destroy((pthread_mutex_t *)mutex);
}

void cnd_destroy(cnd_t *condition) {
    pthread_cond_destroy((pthread_cond_t *)condition);
}

#define SAME(function, parameters, posix, ...)                                                     \
    int function parameters {                                                                      \
        return outcome(posix(__VA_ARGS__));                                                        \
    }

/* clang-format off */
SAME(thrd_detach, (thrd_t t), pthread_detach, t)
SAME(mtx_lock, (mtx_t *m), pthread_mutex_lock, (void *)m)
SAME(mtx_trylock, (mtx_t *m), pthread_mutex_trylock, (void *)m)
SAME(mtx_timedlock, (mtx_t *m, const struct timespec *t), pthread_mutex_timedlock, (void *)m, t)
SAME(mtx_unlock, (mtx_t *m), pthread_mutex_unlock, (void *)m)
SAME(cnd_init, (cnd_t *c), pthread_cond_init, (void *)c, NULL)
SAME(cnd_signal, (cnd_t *c), pthread_cond_signal, (void *)c)
SAME(cnd_broadcast, (cnd_t *c), pthread_cond_broadcast, (void *)c)
SAME(cnd_wait, (cnd_t *c, mtx_t *m), pthread_cond_wait, (void *)c, (void *)m)
SAME(cnd_timedwait, (cnd_t *c, mtx_t *m, const struct timespec *t), pthread_cond_timedwait, (void *)c, (void *)m, t)
/* clang-format on */

/* The same moment by the calendar. It is never earlier, since that clock is read last. */
static const struct timespec *by_calendar(clockid_t which, const struct timespec *deadline,
                                          struct timespec *room) {
    enum {
        SECOND_NS = 1000000000
    };
    if (which == CLOCK_REALTIME || !deadline || deadline->tv_sec > INT32_MAX ||
        deadline->tv_nsec < 0 || deadline->tv_nsec >= SECOND_NS) {
        return deadline;
    }
    struct timespec now = {0};
    clock_gettime(which, &now);
    clock_gettime(CLOCK_REALTIME, room);
    long long ns = SECOND_NS + (long long)room->tv_nsec + deadline->tv_nsec - now.tv_nsec;
    room->tv_sec += deadline->tv_sec - now.tv_sec - 1 + (time_t)(ns / SECOND_NS);
    room->tv_nsec = (long)(ns % SECOND_NS);
    return room;
}

#define ITEMS(...) __VA_ARGS__
#define TIMED(function, parameters, timed, ...)                                                    \
    int function(ITEMS parameters, clockid_t which, const struct timespec *deadline) {             \
        return timed(__VA_ARGS__, by_calendar(which, deadline, &(struct timespec){0}));            \
    }

/* clang-format off */
TIMED(sem_clockwait, (sem_t *a), sem_timedwait, a)
TIMED(pthread_mutex_clocklock, (pthread_mutex_t *a), pthread_mutex_timedlock, a)
TIMED(pthread_rwlock_clockrdlock, (pthread_rwlock_t *a), pthread_rwlock_timedrdlock, a)
TIMED(pthread_rwlock_clockwrlock, (pthread_rwlock_t *a), pthread_rwlock_timedwrlock, a)
TIMED(pthread_clockjoin_np, (pthread_t a, void **b), pthread_timedjoin_np, a, b)
/* clang-format on */

/* NOLINTEND(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */
