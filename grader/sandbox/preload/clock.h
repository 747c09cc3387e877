/* The job's clocks run at the real rate, from a first reading that the grader fixes. So
 * srand(time(NULL)) gives the same numbers on every marking, and every duration is true. */
#ifndef SANDBOX_PRELOAD_CLOCK_H
#define SANDBOX_PRELOAD_CLOCK_H

#include <time.h>

#pragma GCC visibility push(hidden)

/* A moment on the job's calendar or monotonic clock as the kernel knows it, in `room`. What is no
 * valid moment comes back as it is, for the kernel to refuse. */
const struct timespec *clock_to_kernel(const struct timespec *moment, struct timespec *room);
/* Moves a moment of the kernel's calendar to the job's. */
void clock_from_kernel(struct timespec *moment);
/* The kernel's own calendar. */
time_t clock_kernel_seconds(void);

#pragma GCC visibility pop

#endif
