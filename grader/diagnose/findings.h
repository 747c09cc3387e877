/* Explains each distinct finding but a leak, and the crash of any case that one of them stopped. */
#ifndef DIAGNOSE_FINDINGS_H
#define DIAGNOSE_FINDINGS_H

#include "diagnose/diagnoser.h"

void diagnose_findings(struct diagnoser *diagnoser);

#endif
