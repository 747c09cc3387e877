/* Which of the .bash files beside a Bats test it uses, going by its text. */
#ifndef KINDS_BATS_HELPERS_H
#define KINDS_BATS_HELPERS_H

#include "base/error.h"
#include "course/assignment.h"

/* Takes from each case's `support` the helpers that neither its file nor a helper that stays names.
 * They may be those of a hidden test. */
bool bats_narrow(struct arena *arena, struct part *shown, struct error *error);

#endif
