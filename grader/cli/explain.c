#include "cli/commands.h"
#include "cli/marking.h"
#include "report/content/explanation.h"

#include <stdio.h>

static bool answers_to(const struct student_mark *student, const char *id) {
    return text_equal(student->id, id) || text_equal(student->team, id);
}

/* Unlike --student, this takes an id with no work: an excused student has a mark to explain too. */
static bool mark_only(struct arena *arena, const struct options *options, const char *id,
                      gradebook_list *gradebooks, struct error *error) {
    class_list classes;
    if (!gather_classes(arena, options, &classes, error)) {
        return false;
    }
    VEC_EACH (cohort, &classes) {
        gather_select(options, cohort, id);
    }
    return marking_run_classes(arena, options, &classes, gradebooks, error);
}

static bool run_explain(struct arena *arena, const struct options *options, struct error *error) {
    const char *id = options->operands.items[0];
    gradebook_list gradebooks;
    if (!mark_only(arena, options, id, &gradebooks, error)) {
        return false;
    }
    size_t found = 0;
    VEC_EACH (gradebook, &gradebooks) {
        VEC_EACH (student, &gradebook->students) {
            if (answers_to(student, id)) {
                printf("%s%s", found++ > 0 ? "\n\n" : "",
                       explanation_text(arena, gradebook, student));
            }
        }
    }
    return found > 0
               ? marking_check_faults(&gradebooks, error)
               : FAIL(error, STATUS_USAGE,
                      "there is no mark for '%s'; after 'cgrade grade', grades.csv lists the ids",
                      id);
}

const struct command explain_command = {
    .name = "explain",
    .operands = "ID",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Trace one student's mark to its cases, rules, lateness and adjustments",
    .options = MARKING_OPTIONS,
    .examples = "cgrade explain ab123\ncgrade explain --assignment hw1 --valgrind off ab123",
    .run = run_explain,
};
