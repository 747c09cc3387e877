/* From a failed check, and what can be seen of the machine, to the fix. */
#ifndef DOCTOR_REMEDIES_H
#define DOCTOR_REMEDIES_H

#include "base/arena.h"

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

/* The likeliest fix for the check of this name, whose own message is `cause`; else `usual`. */
const char *remedies_find(const char *check, const char *cause, unsigned symptoms,
                          const char *usual);

#endif
