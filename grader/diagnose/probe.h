/* For `doctor`: whether gdb works in this sandbox. */
#ifndef DIAGNOSE_PROBE_H
#define DIAGNOSE_PROBE_H

#include "sandbox/runner.h"

/* Builds a program that crashes, and needs gdb to find its line and a value. */
bool diagnose_probe(struct sandbox *sandbox, struct error *error);

#endif
