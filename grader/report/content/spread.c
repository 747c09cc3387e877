#include "report/content/spread.h"

#include <math.h>

static int compare_scores(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

struct spread spread_of(const struct gradebook *gradebook) {
    SCOPED_ARENA(scratch);
    VEC(double) scores = {0};
    VEC_EACH (student, &gradebook->students) {
        if (student->known && student->work && student->status != MARK_NOT_SUBMITTED) {
            VEC_PUSH(scratch, &scores, student->score);
        }
    }
    struct spread spread = {.count = scores.count,
                            .top = fmax(assignment_max_score(gradebook->work->assignment), 1)};
    if (scores.count == 0) {
        return spread;
    }
    VEC_SORT(&scores, compare_scores);
    spread.median = (scores.items[(scores.count - 1) / 2] + scores.items[scores.count / 2]) / 2;
    if (*VEC_LAST(&scores) > spread.top) {
        spread.top = ceil(*VEC_LAST(&scores) / SPREAD_BINS) * SPREAD_BINS;
    }
    VEC_EACH (score, &scores) {
        spread.mean += *score / (double)scores.count;
        double bin = fmax(*score, 0) * SPREAD_BINS / spread.top + 1e-9;
        spread.bins[(size_t)fmin(bin, SPREAD_BINS - 1)]++;
    }
    return spread;
}
