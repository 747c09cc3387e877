/* All the checks of one part; docs/verifying.md lists them. */
#ifndef AUTHORING_VERIFICATION_H
#define AUTHORING_VERIFICATION_H

#include "authoring/entrants.h"
#include "authoring/proof.h"
#include "authoring/workbench.h"

/* `entrants` are marked, and those of other parts are passed over. Fails only through a fault of
 * ours; what is wrong with the part goes in `proof`. */
bool verification_run(struct proof *proof, const struct workplace *place,
                      const entrant_list *entrants, struct error *error);

#endif
