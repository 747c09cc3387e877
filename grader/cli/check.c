#include "cli/commands.h"

#include "cli/own_work.h"

#include <stdio.h>

static void print_summary(const struct assignment *assignment) {
    size_t cases = 0;
    size_t rules = assignment->rules.count;
    double extra = 0;
    VEC_EACH (part, &assignment->parts) {
        cases += part->cases.count;
        rules += part->rules.count;
        extra += part->extra_credit ? part_max_score(part) : 0;
    }
    size_t parts = assignment->parts.count;
    printf("%s: %zu part%s, %zu case%s, %zu rule%s, %g marks", assignment->name, parts,
           text_plural(parts), cases, text_plural(cases), rules, text_plural(rules),
           assignment_max_score(assignment));
    if (extra > 0) {
        printf(" and %g of extra credit", extra);
    }
    putchar('\n');
}

static bool run_check(struct arena *arena, const struct options *options, struct error *error) {
    string_list names;
    if (!own_work_names(arena, options, &names, error)) {
        return false;
    }
    size_t faulty = 0;
    VEC_EACH (name, &names) {
        const struct assignment *assignment =
            course_load(arena, options->course, *name, COURSE_COMPLETE, error);
        if (assignment) {
            print_summary(assignment);
        } else {
            fflush(stdout);
            fprintf(stderr, "%s\n", error->message);
            faulty++;
        }
    }
    return faulty == 0 || FAIL(error, STATUS_USAGE, "%zu assignment%s cannot be used yet", faulty,
                               text_plural(faulty));
}

const struct command check_command = {
    .name = "check",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "List every mistake in the rubrics and cases, without running anything",
    .options = "course assignment",
    .examples = "cgrade check\ncgrade check homework-1",
    .run = run_check,
};
