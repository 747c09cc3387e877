#include "base/progress.h"

#include "base/process.h"

#include <stdio.h>
#include <unistd.h>

enum {
    PLAIN_LINE_EVERY_MS = 10000
};

static const char *duration(struct arena *arena, long ms) {
    long seconds = (ms + 999) / 1000;
    return seconds < 60 ? arena_format(arena, "%ld s", seconds)
                        : arena_format(arena, "%ld min %02ld s", seconds / 60, seconds % 60);
}

struct progress progress_start(size_t total) {
    long now = process_clock_ms();
    bool terminal = isatty(STDERR_FILENO) && !text_equal(getenv("TERM"), "dumb");
    return (struct progress){.total = total,
                             .started_ms = now,
                             .shown_ms = now,
                             .terminal = terminal,
                             .verb = "Marked",
                             .noun = "part"};
}

void progress_advance(struct progress *progress, size_t units) {
    progress->done += units;
    if (units > 0) {
        long so_far_ms = process_clock_ms() - progress->started_ms;
        progress->finish_ms =
            progress->started_ms + so_far_ms * (long)progress->total / (long)progress->done;
    }
    progress_show(progress, NULL);
}

void progress_show(struct progress *progress, const char *awaited) {
    long now = process_clock_ms();
    bool first = progress->done > 0 && !progress->shown;
    bool due = progress->terminal || first || now - progress->shown_ms >= PLAIN_LINE_EVERY_MS;
    if (!due || progress->done >= progress->total) {
        return;
    }
    SCOPED_ARENA(arena);
    const char *left =
        progress->finish_ms > now
            ? arena_format(arena, ", about %s left", duration(arena, progress->finish_ms - now))
            : "";
    fprintf(stderr, "%s%s %zu of %zu %s%s%s%s%s%s", progress->terminal ? "\r" : "", progress->verb,
            progress->done, progress->total, progress->noun, text_plural(progress->total), left,
            awaited ? "; waiting for " : "", awaited ? awaited : "",
            progress->terminal ? "\033[K" : "\n");
    progress->shown_ms = now;
    progress->shown = true;
}

void progress_finish(const struct progress *progress) {
    SCOPED_ARENA(arena);
    fprintf(stderr, "%s%s %zu of %zu %s%s in %s.\n", progress->terminal ? "\r\033[K" : "",
            progress->verb, progress->done, progress->total, progress->noun,
            text_plural(progress->total),
            duration(arena, process_clock_ms() - progress->started_ms));
}
