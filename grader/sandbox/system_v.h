/* System V shared memory, semaphores and queues, which outlive the processes that made them. Only
 * bubblewrap gives a sandbox a namespace of them; under other layers these functions do nothing,
 * and the filter refuses the calls. */
#ifndef SANDBOX_SYSTEM_V_H
#define SANDBOX_SYSTEM_V_H

#include "sandbox/box.h"

struct system_v_usage {
    long objects, bytes;
};

struct system_v_usage system_v_measure(const struct box *box);
/* Removes every object. False if one is left. */
bool system_v_clear(const struct box *box);

#endif
