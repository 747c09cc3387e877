/* The order in which a tool checks a part's cases, and how long that will take. */
#ifndef RUN_CASE_ORDER_H
#define RUN_CASE_ORDER_H

#include "run/forecast.h"

struct ordered_case {
    size_t index;
    long marked_ms;
};
typedef VEC(struct ordered_case) case_order;

/* The cases that are worth running under a tool, the cheapest first. */
case_order case_order_of(struct arena *arena, const struct part_result *result);

/* For those from the place `first` on. */
long case_order_ms(const case_order *order, size_t first, struct forecast forecast);
/* For all of them, under each tool in use from the row `first_tool` on. */
long case_order_tools_ms(const struct part *part, const struct part_result *result,
                         size_t first_tool, bool thorough);

#endif
