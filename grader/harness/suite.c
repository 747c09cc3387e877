#include "harness/suite.h"

#include "base/asset.h"
#include "base/files.h"
#include "base/process.h"
#include "harness/tracker.h"
#include "sandbox/steps.h"

#include <string.h>

DECLARE_ASSET(harness_bash);

/* Files shrink as the work runs out, so that the cores finish together. */
enum {
    MOST_TESTS_IN_A_FILE = 16,
    FILES_FOR_EACH_JOB = 3,
    MOST_OTHER_OUTPUT_BYTES = 600,
    SHOW_EVERY_MS = 15000,
    SHOW_COST_FACTOR = 20 /* so that showing takes a twentieth of one core at most */
};

const char *suite_ticket_path(struct arena *arena, const struct run_folder *run_folder,
                              size_t number) {
    return arena_format(arena, "%s/%zu.ticket", run_folder->inner, number);
}

static bool write_tests(const char *folder, size_t first, size_t count, struct error *error) {
    SCOPED_ARENA(arena);
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "load harness\n");
    for (size_t number = first; number < first + count; number++) {
        buffer_format(&text, "\n@test \"unit %zu\" {\n    mark_unit %zu\n}\n", number, number);
    }
    return file_write(arena_format(arena, "%s/%zu.bats", folder, first), buffer_bytes(&text),
                      error);
}

/* Make starts its goals in order. So the units that were put off are resumed once all have been
 * tried, and the last goal is reached when a core has nothing left to start. */
static const char rules[] =
    "%.run:\n\t-@bats --tap $*.bats\n"
    "%.resume:\n\t@$(if $(file <$*.later),: >$*.again; UNIT=$* bats --tap resume.bats; "
    "echo 'ok - unit $*')\n" STEPS_ALL_STARTED ":\n\t@: >$@\n";
static const char resume_test[] = "load harness\n\n@test resumed {\n    mark_unit \"$UNIT\"\n}\n";

static bool write_suite(const char *folder, size_t count, long jobs, struct error *error) {
    SCOPED_ARENA(arena);
    struct buffer runs = {.arena = arena};
    struct buffer resumes = {.arena = arena};
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = (count - first) / (size_t)(jobs * FILES_FOR_EACH_JOB);
        size = size < 1 ? 1 : size > MOST_TESTS_IN_A_FILE ? MOST_TESTS_IN_A_FILE : size;
        buffer_format(&runs, " %zu.run", first);
        for (size_t number = first; number < first + size; number++) {
            buffer_format(&resumes, "all: %zu.resume\n%zu.resume: %zu.run\n", number, number,
                          first);
        }
        if (!write_tests(folder, first, size, error)) {
            return false;
        }
    }
    const char *makefile = arena_format(arena, "all:%s\n%sall: " STEPS_ALL_STARTED "\n%s",
                                        buffer_text(&runs), buffer_text(&resumes), rules);
    return file_write(path_join(arena, folder, "harness.bash"), asset_harness_bash, error) &&
           file_write(path_join(arena, folder, "resume.bats"), bytes_of(resume_test), error) &&
           file_write(path_join(arena, folder, "Makefile"), bytes_of(makefile), error);
}

struct listener {
    const struct suite *suite;
    struct tracker tracker;
    struct buffer other_output;
    size_t shown; /* tickets that had finished */
    long show_at_ms;
};

static void show_if_due(struct listener *listener) {
    const struct tracker *tracker = &listener->tracker;
    size_t done = tracker->progress.done;
    long now_ms = process_clock_ms();
    bool only_slow_left = listener->shown == 0 && tracker->tried == tracker->progress.total;
    if (done > listener->shown && done < tracker->progress.total &&
        (only_slow_left || now_ms >= listener->show_at_ms)) {
        listener->suite->show_so_far(listener->suite->context);
        listener->shown = done;
        listener->show_at_ms =
            now_ms + SHOW_EVERY_MS + (process_clock_ms() - now_ms) * SHOW_COST_FACTOR;
    }
}

static void listen(void *context, const char *line) {
    struct listener *listener = context;
    bool result = line && (text_starts_with(line, "ok ") || text_starts_with(line, "not ok "));
    const char *unit = result ? strstr(line, " unit ") : NULL;
    if (unit) {
        tracker_hear(&listener->tracker, strtoul(unit + strlen(" unit "), NULL, 10));
    } else if (line && !result && !text_starts_with(line, "1..") &&
               listener->other_output.size < MOST_OTHER_OUTPUT_BYTES) {
        buffer_format(&listener->other_output, "%s ", line);
    }
    if (unit || !line) {
        tracker_tick(&listener->tracker);
        show_if_due(listener);
    }
}

bool suite_run(struct arena *arena, const struct run_folder *run_folder, const struct suite *suite,
               const char **other_output, struct error *error) {
    string_list make = STRINGS(arena, "make", "--keep-going", "--no-builtin-rules",
                               arena_format(arena, "--jobs=%ld", suite->jobs));
    string_list environment =
        STRINGS(arena, arena_format(arena, "CGRADE_PROGRAM=%s", process_self(arena)));
    struct listener listener = {
        suite,
        tracker_start(arena, run_folder->inner, suite->tickets, suite->jobs),
        {.arena = arena},
        .show_at_ms = process_clock_ms() + SHOW_EVERY_MS};
    if (!write_suite(run_folder->inner, suite->tickets->count, suite->jobs, error) ||
        !run_folder_run(run_folder, &make, &environment, listen, &listener, error)) {
        return false;
    }
    progress_finish(&listener.tracker.progress);
    *other_output = text_trim(arena, buffer_text(&listener.other_output));
    return true;
}

const char *suite_failure(struct arena *arena, const struct run_folder *run_folder, size_t number,
                          const char *other_output) {
    static const char prefix[] = "cgrade: ";
    struct bytes said;
    struct error missing;
    if (!file_read(arena, arena_format(arena, "%s/%zu.error", run_folder->inner, number), &said,
                   &missing)) {
        return arena_format(arena, "Bats did not run it: %s", other_output);
    }
    if (said.size == 0) {
        return arena_format(arena, "it ended without a result: %s", other_output);
    }
    return text_trim(arena,
                     said.data + (text_starts_with(said.data, prefix) ? sizeof prefix - 1 : 0));
}
