/* When cgrade runs as root, each sandbox's jobs get a uid that nothing else is using. */
#ifndef SANDBOX_IDENTITY_H
#define SANDBOX_IDENTITY_H

#include "base/error.h"

#include <sys/types.h>

/* Whether we are root, and not just the only user of a user namespace. */
bool identity_can_change(void);

/* Picks a uid. It is ours until every copy of `claim`, a descriptor that the caller owns,
 * closes. */
bool identity_claim(uid_t *uid, int *claim, struct error *error);

#endif
