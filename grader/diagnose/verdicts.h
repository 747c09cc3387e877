/* Explains the failed cases that no finding accounts for. */
#ifndef DIAGNOSE_VERDICTS_H
#define DIAGNOSE_VERDICTS_H

#include "diagnose/diagnoser.h"

void diagnose_verdicts(struct diagnoser *diagnoser);

#endif
