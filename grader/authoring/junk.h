/* Whether a part's checker turns down output that holds no answer. */
#ifndef AUTHORING_JUNK_H
#define AUTHORING_JUNK_H

#include "authoring/proof.h"
#include "authoring/workbench.h"

/* Does nothing for a part with no checker. A case whose expected file is blank may accept such
 * output, but the checker must still give a verdict on it. */
bool junk_check(struct proof *proof, struct workbench *bench, struct error *error);

#endif
