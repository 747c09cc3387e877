#include "harness/suite.h"

#include "base/asset.h"
#include "base/files.h"
#include "base/process.h"
#include "base/progress.h"

DECLARE_ASSET(harness_bash);

/* Files shrink as the work runs out, so that the cores finish together. */
enum {
    MOST_TESTS_IN_A_FILE = 16,
    FILES_FOR_EACH_JOB = 3,
    MOST_OTHER_OUTPUT_BYTES = 600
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

static bool write_suite(const char *folder, size_t count, long jobs, struct error *error) {
    SCOPED_ARENA(arena);
    struct buffer makefile = {.arena = arena};
    buffer_add_text(&makefile, "%.run:\n\t@bats --tap $*.bats\nall:");
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = (count - first) / (size_t)(jobs * FILES_FOR_EACH_JOB);
        size = size < 1 ? 1 : size > MOST_TESTS_IN_A_FILE ? MOST_TESTS_IN_A_FILE : size;
        buffer_format(&makefile, " %zu.run", first);
        if (!write_tests(folder, first, size, error)) {
            return false;
        }
    }
    buffer_add_char(&makefile, '\n');
    return file_write(path_join(arena, folder, "harness.bash"), asset_harness_bash, error) &&
           file_write(path_join(arena, folder, "Makefile"), buffer_bytes(&makefile), error);
}

struct listener {
    struct progress progress;
    struct buffer other_output;
};

static void listen(void *context, const char *line) {
    struct listener *listener = context;
    bool result = line && (text_starts_with(line, "ok ") || text_starts_with(line, "not ok "));
    if (line && !result && !text_starts_with(line, "1..") &&
        listener->other_output.size < MOST_OTHER_OUTPUT_BYTES) {
        buffer_format(&listener->other_output, "%s ", line);
    }
    progress_advance(&listener->progress, result);
}

bool suite_run(struct arena *arena, const struct run_folder *run_folder, size_t count, long jobs,
               const char **other_output, struct error *error) {
    string_list make = STRINGS(arena, "make", "--keep-going", "--no-builtin-rules",
                               arena_format(arena, "--jobs=%ld", jobs));
    string_list environment =
        STRINGS(arena, arena_format(arena, "CGRADE_PROGRAM=%s", process_self(arena)));
    struct listener listener = {progress_start(count), {.arena = arena}};
    if (!write_suite(run_folder->inner, count, jobs, error) ||
        !run_folder_run(run_folder, &make, &environment, listen, &listener, error)) {
        return false;
    }
    progress_finish(&listener.progress);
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
