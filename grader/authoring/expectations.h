/* Whether a marked program got what its role says that it must. */
#ifndef AUTHORING_EXPECTATIONS_H
#define AUTHORING_EXPECTATIONS_H

#include "authoring/entrants.h"
#include "authoring/proof.h"

/* `thorough` is false on a quick pass. */
void expectations_check(struct proof *proof, const struct entrant *entrant, bool thorough);

#endif
