#include "cli/marking.h"

#include "base/process.h"
#include "build/toolchain.h"
#include "cli/sheet_files.h"
#include "cluster/dispatch.h"
#include "cluster/merge.h"
#include "records/prune.h"
#include "sandbox/hidden.h"
#include "sandbox/rlimits.h"
#include "sandbox/trial.h"
#include "score/score.h"
#include "unit/course_faults.h"
#include "unit/references.h"

#include <stdio.h>

static string_list hidden_paths(struct arena *arena, const struct options *options,
                                const class_list *classes) {
    const char *const given[] = {gather_folder(arena, options), options->out, options->sheets,
                                 options->roster, options->groups};
    string_list hidden = {0};
    hidden_add_course(arena, &hidden, options->course);
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        hidden_add(arena, &hidden, given[i]);
    }
    VEC_EACH (cohort, classes) {
        hidden_add_assignment(arena, &hidden, cohort->assignment);
    }
    return hidden;
}

/* The references are the caller's own code. */
static bool allows_unsafe(const struct options *options, const class_list *classes) {
    return options->allow_unsafe || (classes->count > 0 && classes->items[0].references);
}

static struct hosts hosts_of(struct arena *arena, const struct options *options, bool unsafe) {
    const char *program = options->remote_cgrade ? options->remote_cgrade : "cgrade";
    /* A login starts in its home folder, so a relative path does for "~/". */
    program = text_starts_with(program, "~/") ? arena_format(arena, ".%s", program + 1) : program;
    struct hosts hosts = {.logins = options->hosts,
                          .worker = STRINGS(arena, program, "worker", "--stop-with-parent")};
    if (options->sandbox) {
        VEC_PUSH(arena, &hosts.worker, arena_format(arena, "--sandbox=%s", options->sandbox));
    }
    if (unsafe) {
        VEC_PUSH(arena, &hosts.worker, "--allow-unsafe");
    }
    return hosts;
}

bool marking_choose_sandbox(struct arena *arena, const struct options *options,
                            const class_list *classes, struct harness *harness,
                            struct error *error) {
    *harness = (struct harness){
        .course = options->course,
        .sandbox.hidden = hidden_paths(arena, options, classes),
        .tools = !options->valgrind       ? TOOLS_QUICK
                 : options->cold_valgrind ? TOOLS_COLD
                                          : TOOLS_ALL,
        .jobs = options->jobs,
        .place = options->hosts ? RUNS_ON_HOSTS : RUNS_HERE,
        .only_layer = options->sandbox,
        .fresh = options->fresh,
        .undiagnosed = text_equal(getenv("CGRADE_DIAGNOSE"), "off"),
    };
    bool unsafe = allows_unsafe(options, classes);
    if (options->hosts) {
        return (process_find(arena, "parallel") ||
                FAIL(error, STATUS_USAGE,
                     "--hosts needs GNU parallel on this machine; install the package "
                     "'parallel'")) &&
               trial_check_choice(options->sandbox, unsafe, error);
    }
    if (!rlimits_check(&job_tool_limits, error) ||
        !trial_choose(&harness->sandbox, options->sandbox, unsafe, error)) {
        return false;
    }
    VEC_EACH (cohort, classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            toolchain_add_folders(arena, &part->build, &harness->sandbox.shown);
        }
    }
    fprintf(stderr, "Sandbox: %s\n", trial_describe(arena, harness->sandbox.layer));
    return true;
}

static void mark(struct arena *arena, const struct harness *harness, struct hosts *hosts,
                 struct class_work *classes, size_t count) {
    if (harness->place == RUNS_ON_HOSTS) {
        dispatch_mark(arena, harness, hosts, classes, count);
    } else {
        harness_mark(arena, harness, classes, count);
    }
}

static bool derive_limits(struct arena *arena, struct harness quick, struct hosts *hosts,
                          const class_list *classes, struct error *error) {
    quick.tools = TOOLS_QUICK;
    quick.fresh = false;
    VEC_EACH (cohort, classes) {
        struct class_work timing;
        if (!references_plan_timing(arena, cohort, &timing, error)) {
            return false;
        }
        mark(arena, &quick, hosts, &timing, timing.works.count);
        if (!references_derive_limits(arena, cohort, &timing, error)) {
            return false;
        }
    }
    return true;
}

bool marking_prepare(struct arena *arena, const struct options *options, const class_list *classes,
                     struct harness *harness, struct error *error) {
    struct hosts hosts = hosts_of(arena, options, allows_unsafe(options, classes));
    return folder_make(options->out, error) &&
           marking_choose_sandbox(arena, options, classes, harness, error) &&
           derive_limits(arena, *harness, &hosts, classes, error);
}

/* With no sandbox, it fails for that reason unless results from elsewhere serve all that is asked.
 */
bool marking_get_results(struct arena *arena, const struct options *options,
                         const class_list *classes, long shard, const struct interim *interim,
                         struct harness *harness, struct error *error) {
    struct hosts hosts = hosts_of(arena, options, allows_unsafe(options, classes));
    struct error unused;
    const char *cause = NULL;
    if (!folder_make(options->out, error)) {
        return false;
    }
    bool can_run = marking_choose_sandbox(arena, options, classes, harness, error);
    harness->place = can_run ? harness->place : RUNS_NOWHERE;
    if ((!can_run && error->status != STATUS_GRADER_ERROR) ||
        !derive_limits(arena, *harness, &hosts, classes, can_run ? error : &unused)) {
        return false;
    }
    harness->shard = shard;
    harness->show_so_far = interim ? interim_write : NULL;
    harness->context = interim;
    mark(arena, harness, &hosts, classes->items, classes->count);
    if (!options->documents) { /* no run lists those, so they last until the next pruning */
        prune_store(&classes->items[0].store);
    }
    return can_run || (work_count_faults(classes->items, classes->count, &cause) == 0 &&
                       classes->items[0].sandbox);
}

static bool has_sheets(const struct class_work *cohort) {
    return !cohort->references && cohort->assignment->parts.count > 0;
}

/* Scoring what has not been marked yet finds a sheet's mistakes before the long wait. */
static bool load_sheets(struct arena *arena, const struct options *options,
                        const struct class_work *cohort, struct class_sheets *sheets,
                        struct error *error) {
    SCOPED_ARENA(scratch);
    struct gradebook early;
    return !has_sheets(cohort) ||
           (sheet_files_load(arena, options, cohort->assignment, sheets, error) &&
            sheet_files_check_copies(options, cohort, sheets, error) &&
            score_class(scratch, cohort, sheets, &early, error) &&
            sheet_files_check_unplaced(options, &early.unplaced, error));
}

/* The sheets are read again, since a person may have saved one during the run. */
static bool score_afresh(struct arena *arena, const struct options *options,
                         const struct class_work *cohort, struct class_sheets *sheets,
                         struct gradebook *gradebook, struct error *error) {
    struct sheet_paths paths = sheet_files_paths(options);
    return (!has_sheets(cohort) ||
            class_sheets_load(arena, &paths, cohort->assignment, sheets, error)) &&
           score_class(arena, cohort, sheets, gradebook, error) &&
           (!options->final_marks ||
            sheet_files_check_unplaced(options, &gradebook->unplaced, error));
}

bool marking_run_classes(struct arena *arena, const struct options *options,
                         const class_list *classes, gradebook_list *gradebooks,
                         struct error *error) {
    struct class_sheets *sheets = ARENA_NEW(arena, struct class_sheets, classes->count);
    for (size_t i = 0; i < classes->count; i++) {
        if (!load_sheets(arena, options, &classes->items[i], &sheets[i], error)) {
            return false;
        }
    }
    struct harness harness;
    struct interim interim = {options->out, classes, sheets};
    interim_remove(&interim);
    if (!(options->merged.count > 0
              ? merge_shards(arena, &options->merged, classes->items, classes->count, error)
              : marking_get_results(arena, options, classes, 0, &interim, &harness, error))) {
        return false;
    }
    interim_remove(&interim);
    *gradebooks = (gradebook_list){0};
    for (size_t i = 0; i < classes->count; i++) {
        struct gradebook gradebook;
        course_faults_settle(&classes->items[i]);
        if (!score_afresh(arena, options, &classes->items[i], &sheets[i], &gradebook, error)) {
            return false;
        }
        VEC_PUSH(arena, gradebooks, gradebook);
    }
    return true;
}

bool marking_run(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                 struct error *error) {
    class_list classes;
    return gather_classes(arena, options, &classes, error) &&
           marking_run_classes(arena, options, &classes, gradebooks, error);
}

bool marking_check_faults(const gradebook_list *gradebooks, struct error *error) {
    size_t faults = 0;
    const char *first = NULL;
    VEC_EACH (gradebook, gradebooks) {
        faults += work_count_faults(gradebook->work, 1, &first);
    }
    return faults == 0 ||
           FAIL(error, STATUS_GRADER_ERROR,
                "%zu part%s could not be marked, and those marks are withheld. " UNIT_FAULT "%s",
                faults, text_plural(faults), first);
}
