/* Tells from /proc whether a job has done all that it can do for now, and whether it is then asking
 * for input. No clock comes into it, so the answer is the same on a busy machine. */
#ifndef SANDBOX_STILLNESS_H
#define SANDBOX_STILLNESS_H

#include "sandbox/box.h"

struct stillness {
    bool still; /* at one moment every thread was asleep, with no input or output on its way */
    /* The rest are false unless it is still. */
    bool asking;   /* some thread is reading or polling the input */
    bool may_wake; /* some thread's sleep has a time limit */
    bool hidden;   /* /proc would not say what some thread waits for */
};

/* `input` is a copy of the job's standard input, and `output` our end of its output, or -1. */
struct stillness stillness_of(const struct box *box, pid_t leader, int input, int output);

#endif
