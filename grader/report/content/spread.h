/* How a class's scores are spread. Only those who handed in work and have a score count. */
#ifndef REPORT_CONTENT_SPREAD_H
#define REPORT_CONTENT_SPREAD_H

#include "score/gradebook.h"

enum {
    SPREAD_MOST_BINS = 15
};

struct spread {
    size_t count;
    double median, mean;
    double bin_width; /* 1, 2 or 5 times a power of ten */
    size_t bin_count; /* from 0 to the maximum score, or on where extra credit passed it */
    size_t bins[SPREAD_MOST_BINS]; /* the last includes its upper end */
};

struct spread spread_of(const struct gradebook *gradebook);

#endif
