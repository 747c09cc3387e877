/* A network of the job's own, in which there is nothing but the loopback device. */
#ifndef SANDBOX_NETWORK_H
#define SANDBOX_NETWORK_H

#include "sandbox/box.h"

/* Where the sandbox's /etc/hosts points. Only a job with a network has the file. */
#define NETWORK_HOSTS BOX_ROOT "/logs/hosts"

/* Moves the calling process into a new one, before it drops its privileges. Only for bubblewrap,
 * whose mounts keep the machine's Unix sockets out of reach. Sets errno on failure. */
bool network_enter(const struct box *box);

#endif
