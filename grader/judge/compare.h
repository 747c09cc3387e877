/* Compares what a program wrote with what was expected. */
#ifndef JUDGE_COMPARE_H
#define JUDGE_COMPARE_H

#include "judge/result.h"

/* Whether they match; COMPARE_CHECKER compares as COMPARE_LINES does. If not, sets all of
 * `difference` but its stream. */
bool compare_texts(struct arena *arena, const struct comparison *comparison, struct bytes expected,
                   struct bytes got, struct difference *difference);

#endif
