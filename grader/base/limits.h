/* What one build or run may use. A rubric states them and the sandbox enforces them. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMITS_WALL_SLACK_MS = 3000 /* `wall_ms` is this much more than `cpu_ms`, unless it is stated */
};

struct limits {
    long cpu_ms;       /* of all its processes together */
    long wall_ms;      /* spent waiting with nothing to run */
    long memory_bytes; /* resident, in all its processes together */
    long output_bytes; /* on each of standard output and standard error */
    long disk_bytes;   /* of the files that it writes */
    long processes;    /* processes and threads at one time */
};

#endif
