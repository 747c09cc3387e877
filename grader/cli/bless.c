#include "authoring/bless.h"
#include "cli/commands.h"
#include "cli/own_work.h"
#include "load/course.h"

#include <stdio.h>
#include <unistd.h>

typedef VEC(const struct part *) part_list;

static bool choose_parts(struct arena *arena, const struct options *options,
                         const class_list *classes, part_list *parts, struct error *error) {
    VEC_EACH (cohort, classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            bool wanted = !options->part || text_equal(options->part, part->name);
            if (wanted && part->solution_folder) {
                VEC_PUSH(arena, parts, part);
            } else if (wanted) {
                printf("%s is passed over: it has no reference solution.\n", part->name);
            }
        }
    }
    return parts->count > 0 ||
           FAIL(error, STATUS_USAGE,
                "there is no reference solution to run; put one in solutions/<part>/");
}

static bool plan(struct arena *arena, const struct options *options, blessing_list *blessings,
                 struct error *error) {
    class_list classes;
    part_list parts = {0};
    struct harness harness;
    if (!own_work_load(arena, options, COURSE_UNBLESSED, &classes, error) ||
        !choose_parts(arena, options, &classes, &parts, error) ||
        !marking_choose_sandbox(arena, options, &classes, &harness, error)) {
        return false;
    }
    struct runner runner = {.arena = arena, .sandbox = sandbox_open(&harness.sandbox, error)};
    bool planned = runner.sandbox != NULL;
    VEC_EACH (part, &parts) {
        planned = planned && bless_plan(&runner, *part, blessings, error);
    }
    sandbox_close(runner.sandbox);
    return planned;
}

static bool confirm(struct arena *arena, const struct options *options, size_t count,
                    struct error *error) {
    char answer[16] = "";
    if (options->yes) {
        return true;
    }
    fflush(stdout);
    if (!isatty(STDIN_FILENO)) {
        return FAIL(error, STATUS_CHECK_FAILED,
                    "%zu file%s would change; to write, add --yes (or YES=yes with make)", count,
                    text_plural(count));
    }
    fprintf(stderr, "Write %zu file%s? [y/N] ", count, text_plural(count));
    const char *said =
        fgets(answer, sizeof answer, stdin) ? text_lower(arena, text_trim(arena, answer)) : "";
    return text_equal(said, "y") || text_equal(said, "yes") ||
           FAIL(error, STATUS_CHECK_FAILED, "nothing was written");
}

static bool run_bless(struct arena *arena, const struct options *options, struct error *error) {
    blessing_list all = {0};
    blessing_list changes = {0};
    if (!plan(arena, options, &all, error)) {
        return false;
    }
    VEC_EACH (blessing, &all) {
        if (blessing->changes) {
            const char *diff = bless_describe(arena, blessing, error);
            if (!diff) {
                return false;
            }
            puts(diff);
            VEC_PUSH(arena, &changes, *blessing);
        }
    }
    if (changes.count > 0 && !confirm(arena, options, changes.count, error)) {
        return false;
    }
    VEC_EACH (change, &changes) {
        if (!file_write(path_absolute(arena, change->file->path), change->content, error)) {
            return false;
        }
    }
    printf("%zu file%s written, %zu already right.\n", changes.count, text_plural(changes.count),
           all.count - changes.count);
    return true;
}

const struct command bless_command = {
    .name = "bless",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "Write the expected files from the reference solutions, after showing the changes",
    .options = RUNNING_OPTIONS "assignment part yes",
    .examples = "cgrade bless week1\ncgrade bless --part sort --yes",
    .run = run_bless,
};
