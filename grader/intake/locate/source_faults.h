/* Sources that an editor or a disk has spoilt in a way that a compiler does not complain of. */
#ifndef INTAKE_LOCATE_SOURCE_FAULTS_H
#define INTAKE_LOCATE_SOURCE_FAULTS_H

#include "intake/locate/placing.h"

/* Notes each such file that is placed, of which the first is the main source, and mends those that
 * it can. No line moves. */
void source_faults_note(struct placing *placing);

#endif
