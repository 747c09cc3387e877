#include "sandbox/job.h"

#include "sandbox/preload/protocol.h"

#include <string.h>

const struct limits job_tool_limits = {
    .cpu_ms = 60000,
    .wall_ms = 15000,
    .memory_bytes = 1536L << 20,
    .output_bytes = 4L << 20,
    .disk_bytes = 128L << 20,
    .processes = 64,
};

bool job_succeeded(const struct job_result *result) {
    return result->end == JOB_EXITED && result->status == 0;
}

const char *const job_limit_words[JOB_END_COUNT] = {
    [JOB_OUTPUT_LIMIT] = "printed too much",
    [JOB_DISK_LIMIT] = "wrote too much to files",
    [JOB_MEMORY_LIMIT] = "used too much memory",
    [JOB_PROCESS_LIMIT] = "started too many processes or threads",
    [JOB_CPU_LIMIT] = "used too much CPU time",
    [JOB_TOO_SLOW] = "finished, but was too slow",
    [JOB_WALL_LIMIT] = "slept or waited for too long",
    [JOB_STARVED] = "got too little time on a busy machine",
};

const char *job_describe_end(struct arena *arena, const struct job_result *result) {
    if (result->end == JOB_EXITED) {
        return arena_format(arena, "exited with status %d", result->status);
    }
    return result->end == JOB_SIGNALLED ? arena_format(arena, "was ended by signal %d (%s)",
                                                       result->status, strsignal(result->status))
                                        : job_limit_words[result->end];
}

/* Load can stretch even CPU time, by a fixed amount and by a share. */
long job_cpu_with_margin_ms(const struct limits *limits) {
    return limits->cpu_ms + limits->cpu_ms / 10 + 500;
}

const char *job_refusals(struct arena *arena, const struct job_result *result) {
    static const char *const words[REFUSAL_COUNT] = {
        [REFUSAL_TEMPORARY] = "a file in /tmp, /var/tmp or /dev/shm",
        [REFUSAL_SYSTEM_FILE] = "a file in /etc, /sys or /dev",
        [REFUSAL_USERS] = "the list of users (getpwuid and the like)",
        [REFUSAL_SOCKET] = "a socket",
        [REFUSAL_SYSTEM_V] = "System V IPC (shmget, semget or msgget)",
        [REFUSAL_QUEUE] = "a message queue (mq_open)",
        [REFUSAL_MEMFD] = "memfd_create",
        [REFUSAL_INOTIFY] = "inotify",
        [REFUSAL_GROUP] = "a new process group or session (setpgid or setsid)",
        [REFUSAL_SIGNAL] = "a signal to another process (kill)",
        [REFUSAL_SCHEDULING] = "a change to the priority or cores of another process or thread",
        [REFUSAL_LIMIT] = "a higher limit (setrlimit)",
        [REFUSAL_METADATA] = "a change to a file's mode, times, size or attributes",
        [REFUSAL_LOCALE] = ("a locale other than C and " PRELOAD_LOCALE),
    };
    const struct file *log = files_find(&result->logs, JOB_REFUSALS_LOG);
    string_list refused = {0};
    for (int refusal = 0; log && refusal < REFUSAL_COUNT; refusal++) {
        if (memchr(log->content.data, refusal, log->content.size)) {
            VEC_PUSH(arena, &refused, words[refusal]);
        }
    }
    return refused.count > 0 ? strings_join(arena, &refused, ", and ") : NULL;
}
