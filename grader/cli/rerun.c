#include "unit/rerun.h"
#include "cli/commands.h"
#include "cli/marking.h"
#include "report/content/transcript.h"

#include <stdio.h>

enum {
    STUDENT,
    PART,
    CASE
};

/* The one submission that the narrowed classes have selected. */
static const struct work *only_work(const class_list *classes, const char *id,
                                    struct error *error) {
    const struct work *only = NULL;
    size_t count = 0;
    VEC_EACH (cohort, classes) {
        VEC_EACH (work, &cohort->works) {
            only = work->selected ? work : only;
            count += work->selected;
        }
    }
    if (count != 1) {
        error_set(error, STATUS_USAGE,
                  "%zu submissions have the id '%s'; pick one with --assignment or --submissions",
                  count, id);
    }
    return count == 1 ? only : NULL;
}

static bool run_rerun(struct arena *arena, const struct options *options, struct error *error) {
    struct options narrowed = *options;
    narrowed.student = options->operands.items[STUDENT];
    narrowed.part = options->operands.items[PART];
    class_list classes;
    struct harness harness;
    const struct work *work = NULL;
    if (!gather_classes(arena, &narrowed, &classes, error) ||
        !(work = only_work(&classes, narrowed.student, error)) ||
        !marking_prepare(arena, options, &classes, &harness, error)) {
        return false;
    }
    const struct class_work *cohort = &classes.items[0];
    const struct part *part = assignment_part(cohort->assignment, narrowed.part);
    const struct unit *unit = &work->units.items[part - cohort->assignment->parts.items];
    struct rerun rerun;
    const char *text = NULL;
    if (!rerun_case(arena, &harness.sandbox, harness.tools, &cohort->store, unit,
                    options->operands.items[CASE], &rerun, error) ||
        !(text = transcript_text(arena, unit, &rerun, error))) {
        return false;
    }
    fputs(text, stdout);
    return true;
}

const struct command rerun_command = {
    .name = "rerun",
    .operands = "ID PART CASE",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Run one student's case again in the sandbox, and show its input and output",
    .options = MARKING_OPTIONS,
    .examples = "cgrade rerun ab123 sort empty-list",
    .run = run_rerun,
};
