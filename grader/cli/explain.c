#include "cli/commands.h"
#include "cli/marking.h"
#include "report/explanation.h"

#include <stdio.h>
#include <strings.h>

static bool answers_to(const struct student_mark *student, const char *id) {
    return strcasecmp(student->id, id) == 0 || (student->team && text_equal(student->team, id));
}

static bool run_explain(struct arena *arena, const struct options *options, struct error *error) {
    struct options narrowed = *options;
    narrowed.student = options->operands.items[0];
    gradebook_list gradebooks = {0};
    if (!marking_run(arena, &narrowed, &gradebooks, error)) {
        return false;
    }
    size_t found = 0;
    VEC_EACH (gradebook, &gradebooks) {
        VEC_EACH (student, &gradebook->students) {
            if (answers_to(student, narrowed.student)) {
                printf("%s%s", found++ > 0 ? "\n\n" : "",
                       explanation_text(arena, gradebook, student));
            }
        }
    }
    return found > 0 ||
           FAIL(error, STATUS_USAGE, "there is no student '%s'; grades.csv lists the ids",
                narrowed.student);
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
