#include "report/content/spread.h"

#include <math.h>

static int compare_scores(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double round_width(double top) {
    double least = top / SPREAD_MOST_BINS;
    double power = pow(10, floor(log10(least)));
    double digits = least / power;
    return power * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
}

struct spread spread_of(const struct gradebook *gradebook) {
    SCOPED_ARENA(scratch);
    VEC(double) scores = {0};
    VEC_EACH (student, &gradebook->students) {
        if (student->known && student->work && student->status != MARK_NOT_SUBMITTED) {
            VEC_PUSH(scratch, &scores, student->score);
        }
    }
    VEC_SORT(&scores, compare_scores);
    double top = fmax(assignment_max_score(gradebook->work->assignment), 1);
    top = scores.count > 0 ? fmax(top, *VEC_LAST(&scores)) : top;
    struct spread spread = {.count = scores.count, .bin_width = round_width(top)};
    double bin_count = fmin(ceil(top / spread.bin_width - 1e-9), SPREAD_MOST_BINS);
    spread.bin_count = (size_t)bin_count;
    if (scores.count == 0) {
        return spread;
    }
    spread.median = (scores.items[(scores.count - 1) / 2] + scores.items[scores.count / 2]) / 2;
    VEC_EACH (score, &scores) {
        spread.mean += *score / (double)scores.count;
        spread.bins[(size_t)fmin(fmax(*score, 0) / spread.bin_width + 1e-9, bin_count - 1)]++;
    }
    return spread;
}
