/* Says on standard error how far a run has got: one line kept up to date on a terminal, and a plain
 * line now and then elsewhere. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

struct progress {
    size_t done, total;
    long started_ms, shown_ms;
    long finish_ms; /* the estimate */
    bool terminal, shown;
    const char *verb, *noun; /* "Marked" and "part", unless the caller changes them */
};

struct progress progress_start(size_t total);
/* Counts `units` more as done; 0 only brings the time up to date. */
void progress_advance(struct progress *progress, size_t units);
/* For a caller that sets `done` and `finish_ms` itself. `awaited` is printable text, or NULL. */
void progress_show(struct progress *progress, const char *awaited);
void progress_finish(const struct progress *progress);

#endif
