#include "cli/commands.h"

#include "cli/gather.h"
#include "cli/sheet_files.h"
#include "platform/all.h"
#include "similarity/loose_work.h"
#include "similarity/marked_class.h"
#include "similarity/past_work.h"
#include "similarity/results.h"

#include <stdio.h>

struct comparing {
    struct arena *arena;
    const struct options *options;
    assignment_list assignments;
    const struct assignment *chosen; /* or NULL */
    VEC(struct similarity) classes;  /* one for each assignment that has work */
};

static struct similarity *class_of(struct comparing *comparing, const struct assignment *assignment,
                                   struct error *error) {
    VEC_EACH (cohort, &comparing->classes) {
        if (cohort->assignment == assignment) {
            return cohort;
        }
    }
    struct class_sheets sheets;
    if (!sheet_files_load(comparing->arena, comparing->options, assignment, &sheets, error)) {
        return NULL;
    }
    VEC_PUSH(comparing->arena, &comparing->classes,
             similarity_start(comparing->arena, assignment, &sheets));
    return VEC_LAST(&comparing->classes);
}

static bool visit(void *context, struct submission *submission, const struct assignment *assignment,
                  const struct tree *tree, struct error *error) {
    if (submission->nothing_given) {
        return true;
    }
    if (!assignment) {
        fprintf(stderr, "%s is not compared: %s\n", submission->id,
                VEC_LAST(&submission->notes)->text);
        return true;
    }
    if (submission->crowded) {
        fprintf(stderr, "%s: %s\n", submission->id, VEC_LAST(&submission->notes)->text);
    }
    struct similarity *cohort = class_of(context, assignment, error);
    if (cohort) {
        similarity_add(cohort, submission, tree);
    }
    return cohort != NULL;
}

static bool take_course(struct comparing *comparing, struct error *error) {
    const struct options *options = comparing->options;
    const char *path = gather_folder(comparing->arena, options);
    return gather_assignments(comparing->arena, options, COURSE_UNBLESSED, &comparing->assignments,
                              &comparing->chosen, error) &&
           intake_each(comparing->arena, path, all_platforms, &comparing->assignments,
                       comparing->chosen, visit, comparing, error) &&
           (comparing->classes.count > 0 ||
            FAIL(error, STATUS_USAGE, "%s holds no submission to compare", path));
}

static bool take_loose(struct comparing *comparing, struct error *error) {
    const struct options *options = comparing->options;
    const char *folder = options->operands.items[0];
    struct similarity loose;
    if (options->submissions || options->assignment || options->roster || options->groups) {
        return FAIL(
            error, STATUS_USAGE,
            "a FOLDER is compared with no rubric or roster, so --submissions, --assignment, "
            "--roster and --groups do not go with it; for a course's work, use --submissions %s",
            folder);
    }
    if (!loose_work_read(comparing->arena, folder, options->out, &loose, error)) {
        return false;
    }
    VEC_PUSH(comparing->arena, &comparing->classes, loose);
    return loose.authors.count > 1 || options->archive ||
           FAIL(error, STATUS_USAGE,
                "%s holds only one program, %s; each source file, folder or archive in it counts "
                "as one",
                folder, loose.authors.items[0].id);
}

static bool run_similarity(struct arena *arena, const struct options *options,
                           struct error *error) {
    struct comparing comparing = {.arena = arena, .options = options};
    program_list archive = {0};
    note_list archive_notes = {0};
    bool loose = options->operands.count > 0;
    if ((options->archive &&
         !past_work_read(arena, options->archive, &archive, &archive_notes, error)) ||
        !(loose ? take_loose : take_course)(&comparing, error)) {
        return false;
    }
    VEC_EACH (cohort, &comparing.classes) {
        VEC_EACH (note, &archive_notes) {
            VEC_PUSH(arena, &cohort->notes, *note);
        }
        const char *folder = path_join(arena, options->out, cohort->assignment->name);
        if (!loose) {
            marked_class_find(cohort, folder);
        }
        if (!similarity_compare(cohort, &archive, error) ||
            !similarity_write(cohort, folder, error)) {
            return false;
        }
        fputs(similarity_summary(arena, cohort, folder), stdout);
    }
    return true;
}

const struct command similarity_command = {
    .name = "similarity",
    .operands = "[FOLDER]",
    .most_operands = 1,
    .summary = "Rank the pairs of submissions whose code is alike; no mark changes",
    .options = "course submissions out assignment archive sheets roster groups encoding",
    .examples =
        "cgrade similarity\ncgrade similarity --assignment homework-1 --archive past-terms\n"
        "cgrade similarity loose-files",
    .run = run_similarity,
};
