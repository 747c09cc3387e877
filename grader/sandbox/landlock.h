/* Landlock, which limits the files that a process can open without needing namespaces. */
#ifndef SANDBOX_LANDLOCK_H
#define SANDBOX_LANDLOCK_H

#include "sandbox/box.h"

/* From this version, Landlock also keeps signals inside the sandbox. */
enum {
    LANDLOCK_ABI_WITH_SIGNALS = 6
};

/* Sets box->landlock_abi and box->ruleset, which the box then owns. */
bool landlock_prepare(struct box *box, struct error *error);
/* The same for one job, which may also open its own terminal again by name. */
bool landlock_prepare_for_terminal(struct box *box, int terminal, struct error *error);
/* Puts the calling process under the ruleset. Sets errno on failure. */
bool landlock_enter(const struct box *box);

#endif
