/* How far the reference solution stays within the part's limits. */
#ifndef AUTHORING_MARGINS_H
#define AUTHORING_MARGINS_H

#include "authoring/proof.h"
#include "authoring/workbench.h"

/* Fails each limit of which some case takes more than half: students' programs need more. A case
 * that the bench does not run has only its CPU time, from the reference's result. */
void margins_check(struct proof *proof, const struct workbench *bench,
                   const struct part_result *reference);

#endif
