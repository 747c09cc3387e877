#include "kinds/tests/proof.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "intake/intake.h"
#include "kinds/assets/test-driver.h"
#include "kinds/tests/discovery.h"
#include "kinds/tests/events.h"
#include "kinds/tests/program.h"
#include "run/run.h"

#include <string.h>

/* The others' runners work in the sandbox, as one case that is judged by its output. */
static bool refuse_criterion_runner(struct arena *arena, const struct part *part,
                                    struct error *error) {
    VEC_EACH (source, &part->build.supplied) {
        struct bytes text;
        if (!course_file_read(arena, source, &text, error)) {
            return false;
        }
        if (shim_is_source(source->name) && bytes_contain(text, "<criterion/criterion.h>")) {
            return FAIL(error, STATUS_GRADER_ERROR,
                        "the supplied file %s of %s holds Criterion tests, whose own runner cannot "
                        "work in the sandbox; take it out of 'supply', and give the part "
                        "'tests: {framework: criterion, sources: [%s]}'",
                        source->name, part->name, source->name);
        }
    }
    return true;
}

struct reference {
    struct runner *runner;
    const struct part *part;
    struct test_suite suite;
    struct bytes program;
};

/* While marking, which alone keeps records, an error reaches the students' feedback. */
static const char *quote(const struct runner *runner, const char *text) {
    return !text           ? ""
           : runner->store ? "; 'cgrade check' says more"
                           : arena_format(runner->arena, ":\n%.2000s", text);
}

/* A limit that follows the reference's time is not known yet. */
static bool run_reference(const struct reference *reference, const struct test_case *test_case,
                          struct test_events *events, struct error *error) {
    struct part part = *reference->part;
    if (part.limits.cpu_ms == 0) {
        part.limits.cpu_ms = job_tool_limits.cpu_ms;
        part.limits.wall_ms = job_tool_limits.wall_ms;
    }
    struct run run = {&part, test_case, NULL, .program = reference->program};
    struct job_result result;
    if (!run_case(reference->runner, &run, &result, error)) {
        return false;
    }
    *events = test_events_of(reference->runner->arena, &result);
    return true;
}

static bool was_discovered(const struct test_suite *suite, const char *name) {
    VEC_EACH (test, &suite->tests) {
        if (text_equal(test->title, name) ||
            (text_ends_with(test->title, TEST_ANY_TYPE) &&
             strncmp(test->title, name, strlen(test->title) - 1) == 0)) {
            return true;
        }
    }
    return false;
}

static bool check_listing(const struct reference *reference, const char *source,
                          struct error *error) {
    struct arena *arena = reference->runner->arena;
    struct test_case listing = {.name = source, .args = STRINGS(arena, source, "")};
    struct test_events events;
    if (!run_reference(reference, &listing, &events, error)) {
        return false;
    }
    VEC_EACH (name, &events.known) {
        if (!was_discovered(&reference->suite, *name)) {
            return FAIL(
                error, STATUS_GRADER_ERROR,
                "%s has the test '%s' of %s, which would not be marked: cgrade cannot see a "
                "test that a macro of your own makes, or whose file is not among the "
                "'sources' of 'tests'",
                reference->suite.framework->title, encoding_printable_line(arena, *name),
                reference->part->name);
        }
    }
    return true;
}

/* A test that merely fails is for `verify` to report, as any other case is. */
static bool check_test(const struct reference *reference, const struct test_case *test_case,
                       struct error *error) {
    static const char *const faults[TEST_FATE_COUNT] = {
        [TEST_SKIPPED] = "skips itself, so nobody could pass it",
        [TEST_MISSING] = "calls a function that is not there",
        [TEST_UNBUILT] = "does not compile",
        [TEST_NOT_RUN] =
            "is never run; if a main of yours leaves it out, take out one or the other",
    };
    struct test_events events;
    if (!run_reference(reference, test_case, &events, error)) {
        return false;
    }
    return !faults[events.fate] ||
           FAIL(error, STATUS_GRADER_ERROR, "with the reference solution, the test %s in %s %s%s",
                test_case->name, test_case->source.path, faults[events.fate],
                quote(reference->runner, events.message));
}

static bool check_tests(const struct reference *reference, struct error *error) {
    VEC_EACH (test_case, &reference->part->cases) {
        if (!check_test(reference, test_case, error)) {
            return false;
        }
    }
    VEC_EACH (file, &reference->suite.files) {
        if (!check_listing(reference, file->name, error)) {
            return false;
        }
    }
    return runner_keep(reference->runner, error);
}

bool tests_prove(struct runner *runner, const struct part *part, string_list *doubts,
                 struct error *error) {
    struct arena *arena = runner->arena;
    if (!part->tests.framework) {
        return refuse_criterion_runner(arena, part, error);
    }
    struct part_source source = intake_reference(arena, part);
    if (!source.found && part->solution_folder) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s does not hold the part's source, %s",
                    part->solution_folder, strings_join(arena, &part->sources, " or "));
    }
    if (!source.found) {
        VEC_PUSH(arena, doubts,
                 "There is no reference solution, so nothing shows that its tests build and run.");
        return tests_check_framework(runner, part, error);
    }
    struct reference reference = {.runner = runner, .part = part};
    struct build build;
    if (!build_marked(runner, &(struct build_subject){part, &source}, &build, error) ||
        !tests_read_suite(arena, part, &reference.suite, error)) {
        return false;
    }
    reference.program = build.program;
    return build.program.size > 0
               ? check_tests(&reference, error)
               : FAIL(error, STATUS_GRADER_ERROR,
                      "the reference solution of %s does not build with its tests%s", part->name,
                      quote(runner, build.log));
}
