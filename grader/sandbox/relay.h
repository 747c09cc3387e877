/* Joins a program to its interactor, which runs in another sandbox. cgrade gives each of the two
 * supervisors its end of a link. The interactor reads and writes the link's pipes itself. The
 * program's supervisor passes everything on, and so can keep a transcript and count the output.
 *
 * Neither side is ever sent SIGPIPE. When the interactor accepts, the program's input ends. When it
 * rejects, the program is stopped at its next read, so that it is not blamed for what it would do
 * with an end of input that the task never promised. */
#ifndef SANDBOX_RELAY_H
#define SANDBOX_RELAY_H

#include "sandbox/launch.h"
#include "sandbox/partner.h"
#include "sandbox/wire.h"

/* Makes the two ends, which the caller closes with relay_close_link even if this fails. */
bool relay_make_link(int program[LINK_SIZE], int interactor[LINK_SIZE]);
void relay_close_link(int link[LINK_SIZE]);

/* Joins the job's streams to the link, as job->side says. The partner has copies of the link's
 * descriptors, and the caller closes it. NULL on failure. */
struct partner *relay_open(struct arena *arena, const struct job *job, const int link[LINK_SIZE],
                           struct streams *streams, struct error *error);

#endif
