/* How a class's scores are spread. Only those who handed in work and have a score count. */
#ifndef REPORT_CONTENT_SPREAD_H
#define REPORT_CONTENT_SPREAD_H

#include "score/gradebook.h"

enum {
    SPREAD_BINS = 10
};

struct spread {
    size_t count;
    double median, mean;
    double top;               /* the maximum score, or more where extra credit passed it */
    size_t bins[SPREAD_BINS]; /* equal shares of 0 to `top`; the last includes `top` */
};

struct spread spread_of(const struct gradebook *gradebook);

#endif
