/* From the sum of the marks to the final score: deductions, lateness, the cap, then rounding. */
#ifndef SCORE_TOTAL_H
#define SCORE_TOTAL_H

#include "score/gradebook.h"
#include "score/lateness.h"

/* A score on its way, with the steps that have changed it. */
struct total {
    struct arena *arena;
    double score;
    adjustment_list steps;
};

/* Moves the score to `score`, and records the step unless nothing changes. */
void total_move(struct total *total, const char *kind, double score, const char *reason);

/* Applies all that follows the deductions. */
void total_finish(struct total *total, const struct policy *policy,
                  const struct lateness *lateness);

#endif
