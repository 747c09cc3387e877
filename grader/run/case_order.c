#include "run/case_order.h"

#include "tools/tools.h"

enum {
    NOISE_MS = 25 /* cases this quick keep their own order, so that it is the same every time */
};

static int compare(const void *first, const void *second) {
    const struct ordered_case *a = first;
    const struct ordered_case *b = second;
    long gap = a->marked_ms / NOISE_MS - b->marked_ms / NOISE_MS;
    return gap != 0 ? (gap > 0) - (gap < 0) : (a->index > b->index) - (a->index < b->index);
}

case_order case_order_of(struct arena *arena, const struct part_result *result) {
    case_order order = {0};
    for (size_t i = 0; i < result->cases.count; i++) {
        /* A run that was stopped at a limit would only be stopped again, later. */
        if (result->cases.items[i].verdict >= VERDICT_MEMORY_ERROR &&
            !result->cases.items[i].ran_on) {
            VEC_PUSH(arena, &order, (struct ordered_case){i, result->cases.items[i].cpu_ms});
        }
    }
    VEC_SORT(&order, compare);
    return order;
}

long case_order_ms(const case_order *order, size_t first, struct forecast forecast) {
    long ms = 0;
    for (size_t i = first; i < order->count; i++) {
        ms += forecast_imagine(&forecast, order->items[i].marked_ms);
    }
    return ms;
}

long case_order_tools_ms(const struct part *part, const struct part_result *result,
                         size_t first_tool, bool thorough) {
    SCOPED_ARENA(arena);
    case_order order = case_order_of(arena, result);
    long ms = 0;
    for (size_t i = first_tool; i < tool_count; i++) {
        if (tool_is_used(tools[i], thorough) && order.count > 0 &&
            tool_concerns(i, result->cases.items)) {
            ms += case_order_ms(&order, 0, forecast_start(part, tools[i]));
        }
    }
    return ms;
}
