/* Keeps the scores that a run moves in the history of a class that is marked on the review page. */
#ifndef REVIEW_REGRADES_H
#define REVIEW_REGRADES_H

#include "report/content/changes.h"
#include "score/gradebook.h"

/* The scores that differ from those of the report under `out`, if there is one. */
move_list regrades_find(struct arena *arena, const struct gradebook *gradebook, const char *out);

/* Compares with the report.json under `out`, so call it before that is replaced. It does nothing
 * for an assignment with no journal. */
bool regrades_record(const struct gradebook *gradebook, const char *out, const char *by,
                     struct error *error);

#endif
