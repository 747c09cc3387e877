#include "run/forecast.h"

#include <stdatomic.h>
#include <unistd.h>

enum {
    MOST_FAILED = 2,
    /* Shorter runs say more about start-up than about the program. */
    LEAST_MARKED_MS = 50,
    LEAST_SHARE_OF_LIMIT = 10,
    WAIT_US = 20000,
    USUAL_START_MS = 50
};
/* The slowdown differs from case to case, so a forecast must be this far out to be believed. */
#define DOUBT 1.5

struct forecast forecast_start(const struct part *part, const struct tool *tool) {
    SCOPED_ARENA(arena);
    struct job job = {.limits = part->limits};
    tool->prepare(arena, &(struct run){.part = part, .tool = tool}, &job);
    return (struct forecast){job.limits.cpu_ms, .usual_slowdown = tool->slow ? 25 : 3};
}

static enum outlook foresee(const struct forecast *forecast, long marked_ms) {
    double share = (double)(marked_ms * forecast->slowdown) / 100 / (double)forecast->limit_ms;
    if (forecast->failed >= MOST_FAILED || share > DOUBT) {
        return OUTLOOK_HOPELESS;
    }
    return share > 0 && share < 1 / DOUBT && !forecast->failed ? OUTLOOK_SAFE : OUTLOOK_UNSURE;
}

enum outlook forecast_begin(struct forecast *forecast, long marked_ms) {
    for (;; usleep(WAIT_US)) {
        enum outlook outlook = foresee(forecast, marked_ms);
        int risks = forecast->at_risk;
        if (outlook != OUTLOOK_UNSURE ||
            (risks < MOST_FAILED &&
             atomic_compare_exchange_strong(&forecast->at_risk, &risks, risks + 1))) {
            return outlook;
        }
    }
}

void forecast_end(struct forecast *forecast, enum outlook outlook, long marked_ms, long took_ms,
                  bool timed_out) {
    if (marked_ms >= LEAST_MARKED_MS && took_ms >= forecast->limit_ms / LEAST_SHARE_OF_LIMIT &&
        took_ms > forecast->least_ms) {
        forecast->slowdown = (took_ms - forecast->least_ms) * 100 / marked_ms;
    }
    if (!timed_out && (forecast->least_ms == 0 || took_ms < forecast->least_ms)) {
        forecast->least_ms = took_ms;
    }
    forecast->failed += timed_out;
    forecast->at_risk += (int)timed_out - (outlook == OUTLOOK_UNSURE);
}

long forecast_imagine(struct forecast *forecast, long marked_ms) {
    long slowdown = forecast->slowdown > 0 ? forecast->slowdown : forecast->usual_slowdown * 100;
    long ms = USUAL_START_MS + marked_ms * slowdown / 100;
    if (foresee(forecast, marked_ms) == OUTLOOK_HOPELESS) {
        return 0;
    }
    forecast->failed += ms > forecast->limit_ms;
    return ms > forecast->limit_ms ? forecast->limit_ms : ms;
}
