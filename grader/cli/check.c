#include "cli/commands.h"

#include "cli/own_work.h"
#include "load/course.h"
#include "sandbox/hidden.h"
#include "sandbox/run_folder.h"
#include "sandbox/trial.h"
#include "unit/course_code.h"
#include "unit/course_faults.h"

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

/* Builds each part's checker and supplied files, and prints what is wrong with them. */
static bool parts_build(const struct assignment *assignment, const struct sandbox_config *sandbox) {
    bool sound = true;
    VEC_EACH (part, &assignment->parts) {
        SCOPED_ARENA(arena);
        string_list doubts = {0};
        struct error error;
        if (!course_faults_check(arena, sandbox, NULL, part, &doubts, &error)) {
            fflush(stdout);
            fprintf(stderr, "%s: %s\n", assignment->rubric_path, error.message);
            sound = false;
            continue;
        }
        VEC_EACH (doubt, &doubts) {
            fflush(stdout);
            fprintf(stderr, "%s: warning: part '%s': %s\n", assignment->rubric_path, part->name,
                    *doubt);
        }
    }
    return sound;
}

static bool has_code(const struct assignment *assignment) {
    VEC_EACH (part, &assignment->parts) {
        if (course_code_present(part)) {
            return true;
        }
    }
    return false;
}

/* The code is the caller's own, so any sandbox will do. Fails only if there is none at all. */
static bool check_code(struct arena *arena, const struct assignment *assignment, bool *sound,
                       struct error *error) {
    struct sandbox_config sandbox = {0};
    struct run_folder run_folder;
    hidden_add_assignment(arena, &sandbox.hidden, assignment);
    bool ready =
        run_folder_start(arena, &run_folder, error) && trial_choose(&sandbox, NULL, true, error);
    *sound = ready && parts_build(assignment, &sandbox);
    run_folder_stop(&run_folder);
    return ready;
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
        bool sound = assignment != NULL;
        if (!assignment) {
            fflush(stdout);
            fprintf(stderr, "%s\n", error->message);
        } else if (has_code(assignment) && !check_code(arena, assignment, &sound, error)) {
            return false;
        }
        if (sound) {
            print_summary(assignment);
        }
        faulty += !sound;
    }
    return faulty == 0 || FAIL(error, STATUS_USAGE, "%zu assignment%s cannot be used yet", faulty,
                               text_plural(faulty));
}

const struct command check_command = {
    .name = "check",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "List every mistake in the rubrics, cases, checkers and supplied files",
    .options = "course assignment",
    .examples = "cgrade check\ncgrade check homework-1",
    .run = run_check,
};
