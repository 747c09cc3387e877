/* What a program would earn by ignoring its input and always doing the same. */
#ifndef AUTHORING_CONSTANT_H
#define AUTHORING_CONSTANT_H

#include "authoring/proof.h"
#include "authoring/workbench.h"

/* Tries nothing, each case's expected files, each of the reference's runs and all of them in turn
 * on every case, and reports the best. `idle` is a marked program that does nothing, for the marks
 * of rules and Bats tests, or NULL. */
bool constant_check(struct proof *proof, struct workbench *bench, const struct unit *idle,
                    struct error *error);

#endif
