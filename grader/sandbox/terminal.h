/* Gives a job a terminal of its own, and holds its dialogue there.
 *
 * A step is taken only while the job is still (stillness.h) or has ended, so what has been printed
 * by then does not depend on timing. After a step has failed, the rest are still typed, so that the
 * memory tools see the program through to its end. */
#ifndef SANDBOX_TERMINAL_H
#define SANDBOX_TERMINAL_H

#include "sandbox/launch.h"
#include "sandbox/partner.h"

/* Puts the terminal in place of all three streams. The caller closes the partner; NULL on failure.
 */
struct partner *terminal_open(struct arena *arena, const struct box *box, const struct job *job,
                              struct streams *streams, struct error *error);

#endif
