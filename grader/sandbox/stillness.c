/* The threads cannot all be looked at in one instant. So they are looked at twice: if each was
 * asleep both times and has not been on a CPU in between, they were all asleep between the two
 * looks. */
#include "sandbox/stillness.h"

#include "sandbox/census.h"
#include "sandbox/scratch.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum {
    ARGUMENTS = 6,
    MOST_DESCRIPTORS = 1024,
    TTY_MAJOR = 5 /* with minor 0, it is /dev/tty */
};

/* How a call names the descriptors that it waits to read, and how it gives a time limit. */
enum naming {
    NAMES_NONE,
    NAMES_FIRST,
    NAMES_SECOND,
    NAMES_POLL,
    NAMES_SELECT,
    NAMES_EPOLL
};
enum timing {
    TIMED_NEVER,
    TIMED_ALWAYS,
    TIMED_BY_NUMBER,
    TIMED_BY_POINTER
};

static const struct call {
    long number;
    enum naming naming;
    enum timing timing;
    int time_argument;
} calls[] = {
    {SYS_read, NAMES_FIRST, TIMED_NEVER, 0},
    {SYS_readv, NAMES_FIRST, TIMED_NEVER, 0},
    {SYS_splice, NAMES_FIRST, TIMED_NEVER, 0},
    {SYS_sendfile, NAMES_SECOND, TIMED_NEVER, 0},
    {SYS_ppoll, NAMES_POLL, TIMED_BY_POINTER, 2},
    {SYS_pselect6, NAMES_SELECT, TIMED_BY_POINTER, 4},
    {SYS_epoll_pwait, NAMES_EPOLL, TIMED_BY_NUMBER, 3},
#ifdef SYS_poll /* newer architectures have only the three above */
    {SYS_poll, NAMES_POLL, TIMED_BY_NUMBER, 2},
    {SYS_select, NAMES_SELECT, TIMED_BY_POINTER, 4},
    {SYS_epoll_wait, NAMES_EPOLL, TIMED_BY_NUMBER, 3},
#endif
    {SYS_futex, NAMES_NONE, TIMED_BY_POINTER, 3},
    {SYS_rt_sigtimedwait, NAMES_NONE, TIMED_BY_POINTER, 2},
    {SYS_nanosleep, NAMES_NONE, TIMED_ALWAYS, 0},
    {SYS_clock_nanosleep, NAMES_NONE, TIMED_ALWAYS, 0},
    {SYS_restart_syscall, NAMES_NONE, TIMED_ALWAYS, 0},
};

struct sleeper {
    struct arena *arena;
    const char *folder; /* the thread's, in /proc */
    const struct stat *input;
    unsigned long arguments[ARGUMENTS];
};

static bool is_input(const struct sleeper *sleeper, int descriptor) {
    struct stat file;
    const char *path = arena_format(sleeper->arena, "%s/fd/%d", sleeper->folder, descriptor);
    return stat(path, &file) == 0 &&
           ((file.st_dev == sleeper->input->st_dev && file.st_ino == sleeper->input->st_ino) ||
            (S_ISCHR(file.st_mode) && file.st_rdev == makedev(TTY_MAJOR, 0)));
}

static bool peek(const struct sleeper *sleeper, unsigned long address, void *data, size_t size) {
    SCOPED_FD memory =
        open(path_join(sleeper->arena, sleeper->folder, "mem"), O_RDONLY | O_CLOEXEC);
    return pread(memory, data, size, (off_t)address) == (ssize_t)size;
}

static size_t descriptor_count(unsigned long argument) {
    return (unsigned)argument < MOST_DESCRIPTORS ? (unsigned)argument : MOST_DESCRIPTORS;
}

static bool polls_input(const struct sleeper *sleeper) {
    struct pollfd events[MOST_DESCRIPTORS];
    size_t count = descriptor_count(sleeper->arguments[1]);
    bool seen = peek(sleeper, sleeper->arguments[0], events, count * sizeof *events);
    for (size_t i = 0; seen && i < count; i++) {
        if (events[i].events & (POLLIN | POLLRDNORM) && is_input(sleeper, events[i].fd)) {
            return true;
        }
    }
    return false;
}

static bool selects_input(const struct sleeper *sleeper) {
    fd_set set = {0};
    int count = (int)descriptor_count(sleeper->arguments[0]);
    size_t words = (size_t)(count + NFDBITS - 1) / NFDBITS;
    bool seen = peek(sleeper, sleeper->arguments[1], &set, words * sizeof(fd_mask));
    for (int i = 0; seen && i < count; i++) {
        if (FD_ISSET(i, &set) && is_input(sleeper, i)) {
            return true;
        }
    }
    return false;
}

/* Each descriptor of an epoll set is a line such as "tfd: 0 events: 19". */
static bool epolls_input(const struct sleeper *sleeper) {
    const char *name = arena_format(sleeper->arena, "fdinfo/%d", (int)sleeper->arguments[0]);
    const char *at = census_read(sleeper->arena, sleeper->folder, name);
    while ((at = strstr(at, "tfd:"))) {
        at += strlen("tfd:");
        if (is_input(sleeper, (int)strtol(at, NULL, 10))) {
            return true;
        }
    }
    return false;
}

static bool asks(const struct sleeper *sleeper, enum naming naming) {
    switch (naming) {
    case NAMES_FIRST:
    case NAMES_SECOND:
        return is_input(sleeper, (int)sleeper->arguments[naming == NAMES_SECOND]);
    case NAMES_POLL:
        return polls_input(sleeper);
    case NAMES_SELECT:
        return selects_input(sleeper);
    case NAMES_EPOLL:
        return epolls_input(sleeper);
    default:
        return false;
    }
}

/* `words` are the call's number and then its arguments. */
static void classify(struct sleeper *sleeper, const char *words, struct stillness *found) {
    char *rest = NULL;
    long number = strtol(words, &rest, 10);
    for (size_t i = 0; i < ARGUMENTS; i++) {
        sleeper->arguments[i] = strtoul(rest, &rest, 16);
    }
    for (const struct call *call = calls; *words && call < calls + COUNT_OF(calls); call++) {
        unsigned long limit = sleeper->arguments[call->time_argument];
        if (call->number == number) {
            found->asking |= asks(sleeper, call->naming);
            found->may_wake |= call->timing == TIMED_ALWAYS ||
                               (call->timing == TIMED_BY_NUMBER && (int)limit >= 0) ||
                               (call->timing == TIMED_BY_POINTER && limit != 0);
        }
    }
    found->hidden |= !*words;
}

/* Adds to `record` what will differ once any thread has run. False if one is not asleep. */
static bool look(const struct box *box, pid_t leader, const struct stat *input,
                 struct buffer *record, struct stillness *found) {
    struct arena *arena = record->arena;
    string_list threads = census_threads(arena, box, leader);
    VEC_EACH (folder, &threads) {
        const char *call = census_read(arena, *folder, "syscall");
        const char *status = census_read(arena, *folder, "status");
        const char *line = strstr(status, "\nState:\t");
        const char *state = line ? line + strlen("\nState:\t") : "R";
        const char *switches = strstr(status, "\nvoluntary_ctxt_switches:");
        if (!strchr("STtZ", *state) || text_starts_with(call, "running")) {
            return false;
        }
        buffer_format(record, "%s %c %s %s", *folder, *state, call, switches ? switches : "");
        if (found && *state == 'S') {
            classify(&(struct sleeper){arena, *folder, .input = input}, call, found);
        }
    }
    return true;
}

/* Polling a terminal also makes the kernel deliver what is still on its way through it. */
static bool has_data(int descriptor) {
    struct pollfd event = {descriptor, POLLIN, 0};
    return poll(&event, 1, 0) > 0 && event.revents & POLLIN;
}

struct stillness stillness_of(const struct box *box, pid_t leader, int input, int output) {
    SCOPED_ARENA(arena);
    struct buffer first = {.arena = arena};
    struct buffer second = {.arena = arena};
    struct stillness found = {.still = true};
    struct stat file;
    bool unread = has_data(input);
    scratch_act_for_jobs(box, true); /* /proc shows a thread's call to its own user */
    bool still = fstat(input, &file) == 0 && look(box, leader, &file, &first, NULL) &&
                 look(box, leader, &file, &second, &found) &&
                 bytes_equal(buffer_bytes(&first), buffer_bytes(&second)) && !has_data(output);
    scratch_act_for_jobs(box, false);
    found.asking &= !unread;
    return still ? found : (struct stillness){0};
}
