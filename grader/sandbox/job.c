#include "sandbox/job.h"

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
