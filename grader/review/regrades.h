/* Keeps the scores that a run moves in the history of a class that is marked on the review page. */
#ifndef REVIEW_REGRADES_H
#define REVIEW_REGRADES_H

#include "score/gradebook.h"

/* Compares with the report.json under `out`, so call it before that is replaced. It does nothing
 * for an assignment with no journal. */
bool regrades_record(const struct gradebook *gradebook, const char *out, const char *by,
                     struct error *error);

#endif
