/* From a failed check, and what can be seen of the machine, to the fix. */
#ifndef DOCTOR_REMEDIES_H
#define DOCTOR_REMEDIES_H

#include "base/arena.h"

/* The layers come first, in the order of enum sandbox_layer. */
enum checkup {
    CHECKUP_BUBBLEWRAP,
    CHECKUP_LANDLOCK,
    CHECKUP_UID,
    CHECKUP_GCC,
    CHECKUP_GXX,
    CHECKUP_MAKE,
    CHECKUP_ASAN,
    CHECKUP_LEAKS,
    CHECKUP_VALGRIND,
    CHECKUP_BATS,
    CHECKUP_LIMITS,
    CHECKUP_COUNT
};

/* Settings that are known to break a check. */
enum symptom {
    SYMPTOM_APPARMOR = 1 << 0,
    SYMPTOM_NO_USER_NAMESPACES = 1 << 1,
    SYMPTOM_CONTAINER = 1 << 2,
    SYMPTOM_ADDRESS_LIMIT = 1 << 3,
    SYMPTOM_NOEXEC = 1 << 4,
    SYMPTOM_NO_PTRACE = 1 << 5,
    SYMPTOM_FORCED_RANDOMNESS = 1 << 6,
};

/* The symptoms that this machine shows. */
unsigned remedies_observe(void);

/* The likeliest fix, never NULL. `cause` is the check's own message. */
const char *remedies_find(enum checkup checkup, const char *cause, unsigned symptoms);

#endif
