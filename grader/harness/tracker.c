#include "harness/tracker.h"

#include "base/encoding.h"
#include "base/process.h"

#include <sys/stat.h>

enum {
    NAMED_AFTER_MS = 4000,
    MOST_ID_BYTES = 20
};

struct tracker tracker_start(struct arena *arena, const char *folder, const pending_list *tickets,
                             long jobs) {
    return (struct tracker){progress_start(tickets->count), folder, tickets, jobs,
                            .items = ARENA_NEW(arena, struct tracked, tickets->count)};
}

static const char *path_of(struct arena *arena, const struct tracker *tracker, size_t number,
                           const char *ending) {
    return arena_format(arena, "%s/%zu.%s", tracker->folder, number, ending);
}

/* What a ticket that was put off last said it needed, less the time that it has run since. */
static long ms_owed(const struct tracker *tracker, size_t number) {
    SCOPED_ARENA(arena);
    const char *path = path_of(arena, tracker, number, "later");
    long since_ms = tracker->items[number].since_ms;
    struct bytes text;
    struct stat about;
    struct error unread;
    if (!file_read(arena, path, &text, &unread) || stat(path, &about) != 0) {
        return 0;
    }
    long age_ms = (time(NULL) - about.st_mtime) * 1000;
    long running_ms = since_ms ? process_clock_ms() - since_ms : 0;
    long left_ms = strtol(text.data, NULL, 10) - (age_ms < running_ms ? age_ms : running_ms);
    return left_ms > 0 ? left_ms : 0;
}

/* The tickets that have not been tried are taken to be like those that have. */
static void estimate(struct tracker *tracker) {
    size_t count = tracker->tickets->count;
    double owed_ms = 0;
    for (size_t number = 0; number < count; number++) {
        const struct tracked *item = &tracker->items[number];
        owed_ms += item->put_off && !item->finished ? (double)ms_owed(tracker, number) : 0;
    }
    double scale = tracker->tried > 0 ? (double)count / (double)tracker->tried : 0;
    long tried_at = tracker->progress.started_ms + (long)((double)tracker->tried_ms * scale);
    long now_ms = process_clock_ms();
    /* With the quick ones overdue, there is no honest figure. */
    bool overdue = tracker->tried < count && tried_at < now_ms && owed_ms == 0;
    tracker->progress.finish_ms = overdue ? 0
                                          : (tried_at > now_ms ? tried_at : now_ms) +
                                                (long)(owed_ms * scale / (double)tracker->jobs);
}

/* The ticket that has been running longest, if that is long. */
static const char *find_awaited(struct arena *arena, struct tracker *tracker) {
    long earliest_ms = process_clock_ms() - NAMED_AFTER_MS;
    const struct pending *awaited = NULL;
    for (size_t number = 0; number < tracker->tickets->count; number++) {
        struct tracked *item = &tracker->items[number];
        if (!item->finished && !item->since_ms &&
            path_is_file(path_of(arena, tracker, number, item->put_off ? "again" : "error"))) {
            item->since_ms = process_clock_ms();
        }
        if (item->since_ms && item->since_ms < earliest_ms) {
            earliest_ms = item->since_ms;
            awaited = &tracker->tickets->items[number];
        }
    }
    return awaited ? arena_format(
                         arena, "%s of %s", awaited->unit->part->name,
                         encoding_printable_line(
                             arena, bytes_head(arena, bytes_of(awaited->id), MOST_ID_BYTES).data))
                   : NULL;
}

void tracker_tick(struct tracker *tracker) {
    SCOPED_ARENA(arena);
    const char *awaited = find_awaited(arena, tracker);
    estimate(tracker);
    progress_show(&tracker->progress, awaited);
}

void tracker_hear(struct tracker *tracker, size_t number) {
    SCOPED_ARENA(arena);
    if (number >= tracker->tickets->count) {
        return;
    }
    struct tracked *item = &tracker->items[number];
    bool first = !item->put_off;
    item->put_off = path_is_file(path_of(arena, tracker, number, "later"));
    item->finished = !(first && item->put_off);
    item->since_ms = 0;
    tracker->progress.done += item->finished;
    if (first) {
        tracker->tried++;
        tracker->tried_ms = process_clock_ms() - tracker->progress.started_ms;
    }
}
