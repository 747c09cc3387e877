/* For `doctor`: whether gdb works in this sandbox. */
#ifndef DIAGNOSE_PROOF_H
#define DIAGNOSE_PROOF_H

#include "sandbox/runner.h"

/* Builds a program that crashes, and needs gdb to find its line and a value. */
bool diagnose_prove(struct sandbox *sandbox, struct error *error);

#endif
