/* Notes each call that fails here and would work on a student's own machine, so that a case which
 * fails after one is not taken for the student's fault. Only a number from enum refusal is written:
 * a path could carry a hidden input into feedback. */
#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <locale.h>
#include <mqueue.h>
#include <pthread.h>
#include <pwd.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */

/* A peer's script may start the student's program, as ./NAME. All else that it runs is the
 * course's. */
static bool is_peers(void) {
    const char *peer = getenv(PRELOAD_PEER);
    return peer && (strncmp(program_invocation_name, "./", 2) != 0 ||
                    strcmp(program_invocation_name, peer) == 0);
}

static void note(enum refusal refusal) {
    static _Atomic unsigned noted;
    const char *path = getenv(PRELOAD_REFUSALS);
    if (refusal == REFUSAL_COUNT || !path || noted & 1U << refusal || is_peers()) {
        return;
    }
    int cause = errno;
    noted |= 1U << refusal;
    long file = syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    syscall(SYS_write, file, &(char){(char)refusal}, 1);
    syscall(SYS_close, file);
    errno = cause;
}

static bool denied(void) {
    return errno == EPERM || errno == EACCES || errno == EROFS || errno == ENOSYS ||
           errno == EOPNOTSUPP;
}

static bool under(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || !path[size]);
}

/* Of a path that could not be used. The course's files are missing from a student's machine too,
 * so reading them is no refusal. REFUSAL_COUNT stands for none. */
static enum refusal of_path(const char *path, bool writes) {
    if (!denied() && errno != ENOENT) {
        return REFUSAL_COUNT;
    }
    if (under(path, "/tmp") || under(path, "/dev/shm")) {
        return writes && denied() ? REFUSAL_TEMPORARY : REFUSAL_COUNT;
    }
    if (under(path, "/var/tmp")) {
        return writes ? REFUSAL_TEMPORARY : REFUSAL_COUNT;
    }
    bool system = under(path, "/etc") || under(path, "/sys") || under(path, "/dev");
    return system ? REFUSAL_SYSTEM_FILE : REFUSAL_COUNT;
}

/* Stands in front of a function, and notes `refusal` if the test of its `result` holds. */
#define WATCH(type, function, test, refusal, parameters, ...)                                      \
    type function parameters {                                                                     \
        type result = NEXT(function)(__VA_ARGS__);                                                 \
        if (test) {                                                                                \
            note(refusal);                                                                         \
        }                                                                                          \
        return result;                                                                             \
    }
#define DENIED (result < 0 && denied())
/* A layer that cannot confine these calls makes them do nothing. */
static bool is_ignored(const char *name) {
    const char *names = getenv(PRELOAD_IGNORED);
    return names && strstr(names, name);
}
static bool cannot_read(const char *path) {
    int cause = errno;
    long file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
    syscall(SYS_close, file);
    errno = cause;
    return file < 0;
}
#define WRITING(mode) (strpbrk(mode, "wa+") != NULL)

/* clang-format off */
WATCH(FILE *, fopen, !result, of_path(a, WRITING(b)), (const char *a, const char *b), a, b)
WATCH(FILE *, fopen64, !result, of_path(a, WRITING(b)), (const char *a, const char *b), a, b)
WATCH(FILE *, freopen, !result && a, of_path(a, WRITING(b)), (const char *a, const char *b, FILE *c), a, b, c)
WATCH(DIR *, opendir, !result, of_path(a, strcmp(a, "/tmp") == 0), (const char *a), a)
WATCH(char *, mkdtemp, !result, of_path(a, true), (char *a), a)
WATCH(int, mkstemp, result < 0, of_path(a, true), (char *a), a)
WATCH(int, mkstemps, result < 0, of_path(a, true), (char *a, int b), a, b)
WATCH(int, creat, result < 0, of_path(a, true), (const char *a, mode_t b), a, b)
WATCH(int, mkdir, result < 0, of_path(a, true), (const char *a, mode_t b), a, b)
WATCH(int, mkfifo, result < 0, of_path(a, true), (const char *a, mode_t b), a, b)
WATCH(int, rename, result < 0, of_path(b, true), (const char *a, const char *b), a, b)
WATCH(int, symlink, result < 0, of_path(b, true), (const char *a, const char *b), a, b)

WATCH(struct passwd *, getpwuid, !result, REFUSAL_USERS, (uid_t a), a)
WATCH(struct passwd *, getpwnam, !result, REFUSAL_USERS, (const char *a), a)
WATCH(struct group *, getgrgid, !result, REFUSAL_USERS, (gid_t a), a)
WATCH(struct group *, getgrnam, !result, REFUSAL_USERS, (const char *a), a)
WATCH(int, getpwuid_r, !*e, REFUSAL_USERS, (uid_t a, struct passwd *b, char *c, size_t d, struct passwd **e), a, b, c, d, e)
WATCH(int, getpwnam_r, !*e, REFUSAL_USERS, (const char *a, struct passwd *b, char *c, size_t d, struct passwd **e), a, b, c, d, e)
WATCH(int, getgrgid_r, !*e, REFUSAL_USERS, (gid_t a, struct group *b, char *c, size_t d, struct group **e), a, b, c, d, e)
WATCH(int, getgrnam_r, !*e, REFUSAL_USERS, (const char *a, struct group *b, char *c, size_t d, struct group **e), a, b, c, d, e)
WATCH(struct passwd *, getpwent, !result && cannot_read("/etc/passwd"), REFUSAL_USERS, (void), )
WATCH(struct group *, getgrent, !result && cannot_read("/etc/group"), REFUSAL_USERS, (void), )
WATCH(int, getlogin_r, result != 0, REFUSAL_USERS, (char *a, size_t b), a, b)
WATCH(char *, getlogin, !result, REFUSAL_USERS, (void), )

WATCH(int, socket, DENIED, REFUSAL_SOCKET, (int a, int b, int c), a, b, c)
WATCH(int, socketpair, DENIED, REFUSAL_SOCKET, (int a, int b, int c, int d[2]), a, b, c, d)
WATCH(int, shmget, DENIED, REFUSAL_SYSTEM_V, (key_t a, size_t b, int c), a, b, c)
WATCH(int, semget, DENIED, REFUSAL_SYSTEM_V, (key_t a, int b, int c), a, b, c)
WATCH(int, msgget, DENIED, REFUSAL_SYSTEM_V, (key_t a, int b), a, b)
WATCH(int, memfd_create, DENIED, REFUSAL_MEMFD, (const char *a, unsigned b), a, b)
WATCH(int, inotify_add_watch, DENIED, REFUSAL_INOTIFY, (int a, const char *b, uint32_t c), a, b, c)

WATCH(pid_t, setsid, DENIED, REFUSAL_GROUP, (void), )
WATCH(int, daemon, DENIED, REFUSAL_GROUP, (int a, int b), a, b)
WATCH(int, kill, DENIED, REFUSAL_SIGNAL, (pid_t a, int b), a, b)
WATCH(int, setpriority, DENIED, REFUSAL_SCHEDULING, (__priority_which_t a, id_t b, int c), a, b, c)
WATCH(int, setrlimit, result < 0, REFUSAL_LIMIT, (__rlimit_resource_t a, const struct rlimit *b), a, b)

WATCH(int, truncate, DENIED, REFUSAL_METADATA, (const char *a, off_t b), a, b)
WATCH(int, fallocate, DENIED, REFUSAL_METADATA, (int a, int b, off_t c, off_t d), a, b, c, d)
WATCH(int, setxattr, DENIED, REFUSAL_METADATA, (const char *a, const char *b, const void *c, size_t d, int e), a, b, c, d, e)
WATCH(int, chmod, is_ignored("chmod"), REFUSAL_METADATA, (const char *a, mode_t b), a, b)
WATCH(int, fchmod, is_ignored("chmod"), REFUSAL_METADATA, (int a, mode_t b), a, b)
WATCH(int, fchmodat, is_ignored("chmod"), REFUSAL_METADATA, (int a, const char *b, mode_t c, int d), a, b, c, d)
WATCH(int, futimens, is_ignored("chmod"), REFUSAL_METADATA, (int a, const struct timespec b[2]), a, b)
WATCH(int, utime, is_ignored("utime"), REFUSAL_METADATA, (const char *a, const struct utimbuf *b), a, b)
WATCH(int, utimes, is_ignored("utime"), REFUSAL_METADATA, (const char *a, const struct timeval b[2]), a, b)
WATCH(int, utimensat, is_ignored("utime"), REFUSAL_METADATA, (int a, const char *b, const struct timespec c[2], int d), a, b, c, d)
/* clang-format on */

/* The mode is read only where the call has one. */
#define OPEN(function, parameters, ...)                                                            \
    int function parameters {                                                                      \
        va_list more;                                                                              \
        va_start(more, flags);                                                                     \
        mode_t mode = __OPEN_NEEDS_MODE(flags) ? va_arg(more, mode_t) : 0;                         \
        va_end(more);                                                                              \
        int result = NEXT(function)(__VA_ARGS__, mode);                                            \
        if (result < 0) {                                                                          \
            note(of_path(path, flags &(O_ACCMODE | O_CREAT)));                                     \
        }                                                                                          \
        return result;                                                                             \
    }

OPEN(open, (const char *path, int flags, ...), path, flags)
OPEN(open64, (const char *path, int flags, ...), path, flags)
OPEN(openat, (int folder, const char *path, int flags, ...), folder, path, flags)

/* Before this version, these functions took no size. */
#define NEXT_AFFINITY(function) NEXT_VERSION(function, "GLIBC_2.3.4")

/* The filter lets a thread choose its own cores, but only under the name 0. */
int sched_setaffinity(pid_t thread, size_t size, const cpu_set_t *cores) {
    int result =
        NEXT_AFFINITY(sched_setaffinity)(thread == syscall(SYS_gettid) ? 0 : thread, size, cores);
    note(DENIED ? REFUSAL_SCHEDULING : REFUSAL_COUNT);
    return result;
}

int pthread_setaffinity_np(pthread_t thread, size_t size, const cpu_set_t *cores) {
    if (pthread_equal(thread, pthread_self())) {
        return sched_setaffinity(0, size, cores) == 0 ? 0 : errno;
    }
    note(REFUSAL_SCHEDULING);
    return NEXT_AFFINITY(pthread_setaffinity_np)(thread, size, cores);
}

/* This works, but pthread_create is then refused. */
int pthread_attr_setaffinity_np(pthread_attr_t *attributes, size_t size, const cpu_set_t *cores) {
    note(REFUSAL_SCHEDULING);
    return NEXT_AFFINITY(pthread_attr_setaffinity_np)(attributes, size, cores);
}

/* The filter lets no queue be opened. */
mqd_t mq_open(const char *name, int flags, ...) {
    (void)name, (void)flags;
    note(REFUSAL_QUEUE);
    errno = EPERM;
    return -1;
}

/* Few machines have every language's locale, so C.UTF-8 stands in for a UTF-8 one that is missing.
 * It has no separators or alphabet of its own, which is why this too is noted. */
static const char *stand_in(const char *name) {
    note(REFUSAL_LOCALE);
    return strcasestr(name, "utf") ? PRELOAD_LOCALE : name;
}

char *setlocale(int category, const char *name) {
    char *set = NEXT(setlocale)(category, name);
    return set || !name ? set : NEXT(setlocale)(category, stand_in(name));
}

locale_t newlocale(int mask, const char *name, locale_t base) {
    locale_t made = NEXT(newlocale)(mask, name, base);
    return made || !name ? made : NEXT(newlocale)(mask, stand_in(name), base);
}

/* The C++ library's name for it. */
locale_t __newlocale(int mask, const char *name, locale_t base);
locale_t __newlocale(int mask, const char *name, locale_t base) {
    return newlocale(mask, name, base);
}

/* A job's first process leads a session, and so may not even ask for the group that it has. Started
 * by a person's shell it may, and programs that control jobs begin by doing so. */
int setpgid(pid_t process, pid_t group) {
    pid_t self = getpid();
    if ((process == 0 || process == self) && (group == 0 || group == self) && getpgrp() == self) {
        return 0;
    }
    int result = NEXT(setpgid)(process, group);
    note(DENIED ? REFUSAL_GROUP : REFUSAL_COUNT);
    return result;
}

int setpgrp(void) {
    return setpgid(0, 0);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */
