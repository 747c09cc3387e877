/* Chooses the isolation by trying it: a layer counts only if a job in it cannot read what is
 * hidden. */
#ifndef SANDBOX_TRIAL_H
#define SANDBOX_TRIAL_H

#include "sandbox/sandbox.h"

/* Whether config->layer runs a job and hides config->hidden from it. `error` says why not. */
bool trial_layer(const struct sandbox_config *config, struct error *error);

/* Whether trial_choose would accept these arguments. Nothing is tried. */
bool trial_check_choice(const char *wanted, bool allow_unsafe, struct error *error);

/* Sets config->layer to the strongest that passes, or to `wanted` (a layer's name) if that is given
 * and passes. Where none does, it fails unless `allow_unsafe`, which settles for LAYER_NONE. */
bool trial_choose(struct sandbox_config *config, const char *wanted, bool allow_unsafe,
                  struct error *error);

/* The layer in words, such as "landlock (Landlock, seccomp, rlimits, a separate uid)". */
const char *trial_describe(struct arena *arena, enum sandbox_layer layer);

#endif
