#include "sandbox/rlimits.h"

#include <sys/resource.h>
#include <sys/sysinfo.h>

enum {
    STACK_BYTES = 8 << 20,
    MOST_OPEN_FILES = 512,
    PROMISE_COUNT = 7
};

struct promises {
    struct promise {
        int resource;
        rlim_t value;
        char option; /* ulimit's */
        rlim_t unit; /* in which bash's ulimit counts */
        const char *what;
    } items[PROMISE_COUNT];
};

/* The kernel counts CPU time in ticks, which on a busy core run well ahead of the true time. Its
 * limit is far enough out that the supervisor always comes first. ASan cannot start under any limit
 * on address space or data. */
static struct promises promises_of(const struct limits *limits) {
    rlim_t cpu_s = (rlim_t)job_cpu_with_margin_ms(limits) * 2 / 1000 + 3;
    return (struct promises){{
        {RLIMIT_CPU, cpu_s, 't', 1, "CPU time"},
        {RLIMIT_FSIZE, (rlim_t)limits->disk_bytes + 1, 'f', 1024, "file size"},
        {RLIMIT_STACK, STACK_BYTES, 's', 1024, "stack size"},
        {RLIMIT_NOFILE, MOST_OPEN_FILES, 'n', 1, "open files"},
        {RLIMIT_NPROC, (rlim_t)limits->processes * 2 + 8, 'u', 1, "processes"},
        {RLIMIT_AS, RLIM_INFINITY, 'v', 1024, "virtual memory"},
        {RLIMIT_DATA, RLIM_INFINITY, 'd', 1024, "data size"},
    }};
}

static rlim_t hard_limit(int resource) {
    struct rlimit now = {0};
    getrlimit(resource, &now);
    return now.rlim_max;
}

bool rlimits_check(const struct limits *limits, struct error *error) {
    SCOPED_ARENA(arena);
    struct promises promises = promises_of(limits);
    for (const struct promise *row = promises.items; row < promises.items + PROMISE_COUNT; row++) {
        rlim_t hard = hard_limit(row->resource);
        if (hard < row->value) {
            const char *needed =
                row->value == RLIM_INFINITY
                    ? "unlimited"
                    : arena_format(arena, "%lu or more", (row->value - 1) / row->unit + 1);
            return FAIL(error, STATUS_GRADER_ERROR,
                        "this shell's hard limit on %s (ulimit -%c) is %lu, and marking needs %s. "
                        "Right programs could fail under it; mark from a shell without that limit",
                        row->what, row->option, hard / row->unit, needed);
        }
    }
    return true;
}

static bool set_limit(int resource, rlim_t soft, rlim_t hard) {
    rlim_t most = hard_limit(resource);
    return setrlimit(resource,
                     &(struct rlimit){soft < most ? soft : most, hard < most ? hard : most}) == 0;
}

bool rlimits_enter(const struct job *job, bool own_uid) {
    /* Without a uid of its own, the kernel counts the user's other processes against the job. */
    struct sysinfo machine = {0};
    rlim_t others = !own_uid && sysinfo(&machine) == 0 ? machine.procs + 256U : 0;
    struct promises promises = promises_of(&job->limits);
    bool set = set_limit(RLIMIT_CORE, 1, 1); /* 1 also stops a pipe to a crash reporter */
    for (const struct promise *row = promises.items; row < promises.items + PROMISE_COUNT; row++) {
        rlim_t value = row->value + (row->resource == RLIMIT_NPROC ? others : 0);
        /* A program may raise its own stack, as it can elsewhere; `memory` still holds. */
        set = set && (row->resource == RLIMIT_STACK
                          ? set_limit(RLIMIT_STACK, value + job->more_stack_bytes, RLIM_INFINITY)
                          : set_limit(row->resource, value, value));
    }
    return set;
}
