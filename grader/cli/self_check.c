/* What the student kit's ./check runs. */
#include "cli/commands.h"
#include "cli/marking.h"
#include "cli/single.h"
#include "report/content/feedback.h"
#include "report/content/lookup.h"

#include <stdio.h>
#include <unistd.h>

static bool check_request(struct arena *arena, const struct options *options, const char *path,
                          struct error *error) {
    if (access(path, R_OK) != 0) {
        return FAIL(error, STATUS_USAGE, "there is no folder or archive '%s' to read", path);
    }
    return !path_within(path_absolute(arena, options->course), path_absolute(arena, path)) ||
           FAIL(error, STATUS_USAGE,
                "'%s' holds the cases too; put your work in a folder of its own, and name that",
                path);
}

/* As one entry of a submissions folder is taken in, but with no hand-in time to judge. */
static bool take_work(struct arena *arena, const struct options *options, const char *path,
                      struct class_work *cohort, struct error *error) {
    struct assignment *assignment = single_assignment(arena, options, error);
    if (!assignment) {
        return false;
    }
    assignment->policy.has_deadline = false;
    assignment->manual.count = 0;
    return single_take(arena, options, assignment, path, cohort, error);
}

struct shortfall {
    size_t cases, failed, broken;
    bool costly_findings;
};

static void count_rules(const rule_mark_list *rules, struct shortfall *shortfall) {
    VEC_EACH (rule, rules) {
        shortfall->broken += rule->result->outcome == RULE_BROKEN;
    }
}

static void count_part(const struct part_mark *part, struct shortfall *shortfall) {
    shortfall->cases += part->cases.count;
    VEC_EACH (mark, &part->cases) {
        shortfall->failed += lookup_failed(mark);
    }
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        shortfall->costly_findings |= part->finding_costs[kind] > 0;
    }
    count_rules(&part->rules, shortfall);
}

/* Extra credit that was not attempted is no failure, unless it is the one part asked for. */
static bool conclude(const struct student_mark *student, bool one_part, struct error *error) {
    struct shortfall shortfall = {0};
    count_rules(&student->rules, &shortfall);
    VEC_EACH (part, &student->parts) {
        const struct unit *unit = part->unit;
        if (one_part || !unit->part->extra_credit || unit->result.status != PART_MISSING) {
            count_part(part, &shortfall);
        }
    }
    fflush(stdout);
    if (shortfall.failed + shortfall.broken > 0 || shortfall.costly_findings) {
        return FAIL(error, STATUS_CHECK_FAILED, "%zu of %zu case%s failed, %zu rule%s broken%s",
                    shortfall.failed, shortfall.cases, text_plural(shortfall.cases),
                    shortfall.broken, text_plural(shortfall.broken),
                    shortfall.costly_findings ? ", and memory errors cost marks" : "");
    }
    if (!student->work || shortfall.cases == 0 || notes_level(&student->notes) > NOTE_INFO) {
        return FAIL(error, STATUS_CHECK_FAILED,
                    "a person would have to look at this work; see the notes at the top");
    }
    printf("\nPassed %zu of %zu visible case%s. Marking may run hidden cases too.\n",
           shortfall.cases, shortfall.cases, text_plural(shortfall.cases));
    return true;
}

static bool run_self_check(struct arena *arena, const struct options *given, struct error *error) {
    const char *path = given->operands.items[0];
    struct options options = *given;
    options.allow_unsafe = true; /* it is the caller's own program */
    struct class_work cohort;
    gradebook_list gradebooks;
    if (!check_request(arena, &options, path, error) ||
        !take_work(arena, &options, path, &cohort, error) ||
        !marking_run_classes(arena, &options, &(class_list){&cohort, 1, 1}, &gradebooks, error)) {
        return false;
    }
    const struct gradebook *gradebook = gradebooks.items;
    const struct student_mark *student = gradebook->students.items;
    while (student < VEC_LAST(&gradebook->students) && !student->work) {
        student++;
    }
    printf("\n%s", feedback_text(arena, gradebook, student).data);
    return marking_check_faults(&gradebooks, error) &&
           conclude(student, options.part != NULL, error);
}

const struct command self_check_command = {
    .name = "self-check",
    .operands = "FOLDER-OR-ARCHIVE",
    .least_operands = 1,
    .most_operands = 1,
    .options = RUNNING_OPTIONS "assignment part",
    .run = run_self_check,
};
