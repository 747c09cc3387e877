#include "sandbox/job.h"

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
