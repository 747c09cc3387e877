/* The process that stays in a sandbox and runs its jobs, one at a time. */
#ifndef SANDBOX_SUPERVISOR_H
#define SANDBOX_SUPERVISOR_H

#include "sandbox/box.h"

/* Serves jobs on BOX_SOCKET until cgrade closes it or dies, then leaves no process or file. `box`
 * comes with its layer, uid, tools, shared, shown and hidden filled in. */
bool supervisor_serve(struct box *box, struct error *error);

#endif
