/* Whether a run under a tool can finish, going by the marked run's time and the tool's earlier runs
 * of the same program. Ask about the cheapest cases first. */
#ifndef RUN_FORECAST_H
#define RUN_FORECAST_H

#include "tools/tool.h"

/* Processes can share one. */
struct forecast {
    long limit_ms;
    long usual_slowdown;
    _Atomic int failed;    /* runs that passed the limit */
    _Atomic int at_risk;   /* those, and the runs under way that might */
    _Atomic long least_ms; /* of any run, which is mostly the tool's start-up; or 0 */
    _Atomic long slowdown; /* in hundredths, as last seen; or 0 */
};

enum outlook {
    OUTLOOK_HOPELESS,
    OUTLOOK_UNSURE,
    OUTLOOK_SAFE
};

struct forecast forecast_start(const struct part *part, const struct tool *tool);
/* Unless it is hopeless, make the run and call forecast_end. It waits while others' runs could
 * still show that it is. */
enum outlook forecast_begin(struct forecast *forecast, long marked_ms);
void forecast_end(struct forecast *forecast, enum outlook outlook, long marked_ms, long took_ms,
                  bool timed_out);

/* The CPU time that a run is likely to take, for telling the time left. It goes on as if that had
 * happened, so give it a copy. */
long forecast_imagine(struct forecast *forecast, long marked_ms);

#endif
