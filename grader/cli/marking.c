#include "cli/marking.h"

#include "build/toolchain.h"
#include "cli/machines.h"
#include "cli/sheet_files.h"
#include "cluster/merge.h"
#include "harness/course_faults.h"
#include "harness/references.h"
#include "records/prune.h"
#include "sandbox/hidden.h"
#include "sandbox/rlimits.h"
#include "sandbox/trial.h"
#include "score/score.h"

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
        .only_layer = options->sandbox,
        .fresh = options->fresh,
    };
    bool ours_alone = classes->count > 0 && classes->items[0].references;
    if (options->hosts) {
        return machines_use_hosts(arena, options, options->allow_unsafe || ours_alone, harness,
                                  error);
    }
    if (!rlimits_check(&job_tool_limits, error) ||
        !trial_choose(&harness->sandbox, options->sandbox, options->allow_unsafe || ours_alone,
                      error)) {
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

bool marking_derive_limits(struct arena *arena, const struct harness *harness,
                           const class_list *classes, struct error *error) {
    VEC_EACH (cohort, classes) {
        /* Loaded by this command for this class alone, and not yet in use. */
        struct assignment *assignment = (struct assignment *)cohort->assignment;
        if (!references_derive_limits(arena, harness, &cohort->store, assignment, error)) {
            return false;
        }
    }
    return true;
}

bool marking_prepare(struct arena *arena, const struct options *options, const class_list *classes,
                     struct harness *harness, struct error *error) {
    return folder_make(options->out, error) &&
           marking_choose_sandbox(arena, options, classes, harness, error) &&
           marking_derive_limits(arena, harness, classes, error);
}

/* Scoring what has not been marked yet finds a sheet's mistakes before the long wait. */
static bool load_sheets(struct arena *arena, const struct options *options,
                        const struct class_work *cohort, struct class_sheets *sheets,
                        struct error *error) {
    SCOPED_ARENA(scratch);
    struct gradebook unused;
    return cohort->references || cohort->assignment->parts.count == 0 ||
           (sheet_files_load(arena, options, cohort->assignment, sheets, error) &&
            sheet_files_check_copies(options, cohort, sheets, error) &&
            score_class(scratch, cohort, sheets, &unused, error));
}

static bool get_results(struct arena *arena, const struct options *options,
                        const class_list *classes, struct error *error) {
    if (options->merged.count > 0) {
        return merge_shards(arena, &options->merged, classes->items, classes->count, error);
    }
    struct harness harness;
    if (!folder_make(options->out, error)) {
        return false;
    }
    if (!marking_choose_sandbox(arena, options, classes, &harness, error)) {
        return error->status == STATUS_GRADER_ERROR &&
               machines_recall_all(arena, &harness, classes);
    }
    if (!marking_derive_limits(arena, &harness, classes, error)) {
        return false;
    }
    harness_mark(arena, &harness, classes->items, classes->count);
    VEC_EACH (cohort, classes) {
        prune_store(&cohort->store);
    }
    return true;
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
    if (!get_results(arena, options, classes, error)) {
        return false;
    }
    *gradebooks = (gradebook_list){0};
    for (size_t i = 0; i < classes->count; i++) {
        struct gradebook gradebook;
        course_faults_settle(&classes->items[i]);
        if (!score_class(arena, &classes->items[i], &sheets[i], &gradebook, error)) {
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
        VEC_EACH (work, &gradebook->work->works) {
            VEC_EACH (unit, &work->units) {
                bool fault = unit->marked && unit->result.status == PART_GRADER_ERROR;
                faults += fault;
                first = fault && !first ? unit->result.notes.items[0].text : first;
            }
        }
    }
    return faults == 0 || FAIL(error, STATUS_GRADER_ERROR,
                               "%zu part%s could not be marked, and those marks are withheld. %s",
                               faults, text_plural(faults), first);
}
