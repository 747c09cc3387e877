/* Which of the files that a download has for one submission are marked. */
#ifndef INTAKE_IDENTITY_ATTEMPTS_H
#define INTAKE_IDENTITY_ATTEMPTS_H

#include "intake/identity/platforms.h"

/* The pieces, in `arena`, of the last attempt that has a file; without any, those of the last one
 * that has typed text. Sets the submission's time and flags, and adds notes in `lasting`. */
piece_list attempts_choose(struct arena *arena, const claim_list *claims, struct arena *lasting,
                           struct submission *submission);

#endif
