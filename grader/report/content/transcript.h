/* One rerun case, in full, for the instructor's terminal. It shows hidden cases too. */
#ifndef REPORT_CONTENT_TRANSCRIPT_H
#define REPORT_CONTENT_TRANSCRIPT_H

#include "unit/rerun.h"

/* NULL if a case's file cannot be read. */
const char *transcript_text(struct arena *arena, const struct unit *unit, const struct rerun *rerun,
                            struct error *error);

#endif
