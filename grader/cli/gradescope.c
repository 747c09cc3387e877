/* `gradescope` builds the autograder zip, and `gradescope-run` is what the zip runs. */
#include "platform/gradescope.h"
#include "authoring/bundle.h"
#include "base/encoding.h"
#include "base/pack.h"
#include "cli/commands.h"
#include "cli/marking.h"
#include "cli/own_work.h"
#include "cli/single.h"
#include "report/formats/gradescope_results.h"

#include <stdio.h>

/* setup.sh proves the platform's tools on them, and then removes them. */
static bool add_solutions(struct arena *arena, const struct assignment *assignment,
                          file_list *files, struct error *error) {
    VEC_EACH (part, &assignment->parts) {
        if (!bundle_solution(arena, part, GRADESCOPE_COURSE, files, error)) {
            return false;
        }
    }
    return true;
}

static bool write_zip(const struct assignment *assignment, const struct options *options,
                      struct error *error) {
    SCOPED_ARENA(arena);
    string_list marking = options->valgrind ? (string_list){0} : STRINGS(arena, "--valgrind=off");
    file_list files = {0};
    struct bytes zip;
    const char *path =
        path_join(arena, options->out, arena_format(arena, "%s-gradescope.zip", assignment->name));
    VEC_EACH (part, &assignment->parts) {
        if (part->loopback) {
            return FAIL(error, STATUS_USAGE,
                        "%s has 'network: loopback', and Gradescope's containers cannot give a job "
                        "a network of its own; download the class and mark it here",
                        part->name);
        }
    }
    gradescope_add_scripts(arena, assignment, &marking, &files);
    if (!bundle_grader(arena, assignment, GRADESCOPE_GRADER, &files, error) ||
        !bundle_course(arena, assignment, GRADESCOPE_COURSE, &files, error) ||
        !add_solutions(arena, assignment, &files, error) ||
        !pack_files(arena, PACK_ZIP, &files, &zip, error) || !file_write(path, zip, error)) {
        return false;
    }
    string_list warnings = gradescope_warnings(arena, assignment);
    string_list lacking = bundle_warnings(arena, assignment, GRADESCOPE_GRADER, &files);
    strings_extend(arena, &warnings, &lacking);
    VEC_EACH (warning, &warnings) {
        puts(*warning);
    }
    printf("Wrote %s. It holds the answers, so keep it from students.\n",
           encoding_printable_line(arena, path));
    return true;
}

static bool run_gradescope(struct arena *arena, const struct options *options,
                           struct error *error) {
    class_list classes;
    bool done = own_work_with_limits(arena, options, &classes, error);
    VEC_EACH (cohort, &classes) {
        done = done && write_zip(cohort->assignment, options, error);
    }
    return done;
}

const struct command gradescope_command = {
    .name = "gradescope",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "Build the autograder zip that Gradescope runs",
    .options = RUNNING_OPTIONS "assignment",
    .examples = "cgrade gradescope week1\ncgrade gradescope week1 --valgrind off",
    .run = run_gradescope,
};

/* Only a deadline makes the time matter, and then no mark can be given without it. */
static bool take_time(struct arena *arena, const char *root, struct policy *policy,
                      struct submission *submission, struct error *error) {
    struct bytes metadata;
    struct gradescope_times times;
    if (!policy->has_deadline) {
        return true;
    }
    if (!file_read(arena, path_join(arena, root, "submission_metadata.json"), &metadata, error) ||
        !gradescope_read_times(metadata, &times, error)) {
        return false;
    }
    submission->has_time = true;
    submission->handed_in = times.handed_in;
    policy->deadline += times.extension_s;
    return true;
}

static bool mark_submission(struct arena *arena, const struct options *options, const char *root,
                            gradebook_list *gradebooks, struct error *error) {
    struct assignment *assignment = single_assignment(arena, options, error);
    struct class_work *cohort = ARENA_NEW(arena, struct class_work, 1);
    return assignment &&
           single_take(arena, options, assignment, options->submissions, cohort, error) &&
           take_time(arena, root, &assignment->policy, cohort->works.items->submission, error) &&
           marking_run_classes(arena, options, &(class_list){cohort, 1, 1}, gradebooks, error);
}

/* run_autograder has already written the results that stand if this fails before it has its own. */
static bool run_on_platform(struct arena *arena, const struct options *given, struct error *error) {
    const char *root = given->operands.items[0];
    struct options options = *given;
    options.submissions = path_join(arena, root, "submission");
    gradebook_list gradebooks;
    if (!mark_submission(arena, &options, root, &gradebooks, error)) {
        return false;
    }
    struct bytes results =
        gradescope_results(arena, gradebooks.items, gradebooks.items->students.items);
    return file_write(path_join(arena, root, "results/results.json"), results, error) &&
           marking_check_faults(&gradebooks, error);
}

const struct command gradescope_run_command = {
    .name = "gradescope-run",
    .operands = "AUTOGRADER-FOLDER",
    .least_operands = 1,
    .most_operands = 1,
    .options = RUNNING_OPTIONS "assignment",
    .run = run_on_platform,
};
