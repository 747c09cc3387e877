#include "authoring/reach.h"

#include "base/json.h"
#include "kinds/kinds.h"
#include "run/peer.h"
#include "run/run.h"

static struct reach_line *find_line(const reach_list *lines, const char *file, int line) {
    VEC_EACH (known, lines) {
        if (known->line == line && text_equal(known->file, file)) {
            return known;
        }
    }
    return NULL;
}

enum line_reach reach_of(const reach_list *lines, const char *file, int line) {
    const struct reach_line *known = find_line(lines, file, line);
    return !known ? LINE_NO_CODE : known->reached ? LINE_REACHED : LINE_UNREACHED;
}

static void read_file_counts(struct arena *arena, const json_t *file, reach_list *lines) {
    const char *name = json_get_text(arena, file, "file");
    const json_t *counts = json_object_get(file, "lines");
    for (size_t i = 0; name && *name != '/' && i < json_array_size(counts); i++) {
        const json_t *count = json_array_get(counts, i);
        struct reach_line line = {name, (int)json_get_number(count, "line_number"),
                                  json_get_number(count, "count") > 0};
        struct reach_line *known = find_line(lines, line.file, line.line);
        if (known) {
            known->reached |= line.reached;
        } else {
            VEC_PUSH(arena, lines, line);
        }
    }
}

/* gcov prints one JSON object a line, for each translation unit. */
static void read_counts(struct arena *arena, struct bytes output, reach_list *lines) {
    for (struct bytes text; bytes_next_line(&output, &text);) {
        json_auto_t *unit = json_loadb(text.data, text.size, 0, NULL);
        const json_t *files = json_object_get(unit, "files");
        for (size_t i = 0; i < json_array_size(files); i++) {
            read_file_counts(arena, json_array_get(files, i), lines);
        }
    }
}

/* `counts` gets the files that the program wrote them to. */
static bool run_counting(struct runner *runner, const struct run *run, file_list *counts,
                         struct error *error) {
    struct arena *arena = runner->arena;
    struct job job;
    struct job_result result;
    if (!run_job(arena, run, &job, error)) {
        return false;
    }
    VEC_PUSH(arena, &job.environment, "GCOV_PREFIX=" SANDBOX_WORK);
    VEC_PUSH(arena, &job.environment, "GCOV_PREFIX_STRIP=100");
    job.collect = STRINGS(arena, "*.gcda");
    if (!peer_run(runner, run->test_case, &job, &result, error)) {
        return false;
    }
    *counts = result.files;
    return true;
}

static bool run_gcov(struct runner *runner, const file_list *built, const file_list *counts,
                     struct job_result *result, struct error *error) {
    struct arena *arena = runner->arena;
    /* By way of env, so that a missing gcov is an exit status. */
    struct job job = {.argv = STRINGS(arena, "env", "gcov", "--json-format", "--stdout"),
                      .limits = job_tool_limits};
    job.limits.output_bytes = job.limits.disk_bytes;
    VEC_EACH (file, built) {
        if (text_ends_with(file->path, ".gcno")) {
            VEC_PUSH(arena, &job.files, (struct file){path_name(file->path), file->content});
        }
    }
    VEC_EACH (file, counts) {
        VEC_PUSH(arena, &job.files, *file);
        VEC_PUSH(arena, &job.argv, path_join(arena, "./", file->path));
    }
    return runner_run(runner, &job, result, error);
}

static bool build_counting(struct workbench *bench, file_list *built, struct bytes *program,
                           struct error *error) {
    struct arena *arena = bench->runner.arena;
    struct job job;
    struct job_result result;
    if (!build_plain_job(arena, &bench->subject, &job, error)) {
        return false;
    }
    VEC_PUSH(arena, &job.argv, "--coverage");
    VEC_PUSH(arena, &job.collect, "*.gcno");
    if (!runner_run(&bench->runner, &job, &result, error)) {
        return false;
    }
    *built = result.files;
    VEC_EACH (file, built) {
        if (!text_ends_with(file->path, ".gcno")) {
            *program = file->content;
        }
    }
    return true;
}

bool reach_measure(struct workbench *bench, reach_list *lines, struct error *error) {
    struct runner *runner = &bench->runner;
    struct run run = {.part = bench->subject.part};
    file_list built;
    reach_list found = {0};
    *lines = found;
    if (!build_counting(bench, &built, &run.program, error)) {
        return false;
    }
    VEC_EACH (test_case, &bench->inputs) {
        file_list counts;
        struct job_result result;
        run.test_case = test_case;
        /* The runs in which an allocation fails reach lines that this one does not. */
        if (run.program.size == 0 || !kind_of(test_case)->one_run || test_case->fail_malloc) {
            return true;
        }
        if (!run_counting(runner, &run, &counts, error) ||
            !run_gcov(runner, &built, &counts, &result, error)) {
            return false;
        }
        if (!job_succeeded(&result)) {
            return true;
        }
        read_counts(runner->arena, result.output, &found);
    }
    *lines = found;
    return true;
}
