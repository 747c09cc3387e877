#include "kinds/tests/tests.h"

#include "base/files.h"
#include "course/case_files.h"
#include "course/case_settings.h"
#include "course/course_file.h"
#include "intake/locate/linkage.h"
#include "kinds/kind.h"
#include "kinds/tests/discovery.h"
#include "kinds/tests/events.h"
#include "kinds/tests/program.h"

static bool supplies_header(const struct part *part, const struct framework *framework) {
    VEC_EACH (file, &part->build.supplied) {
        if (test_words_match(framework->header, file->name)) {
            return true;
        }
    }
    return false;
}

static bool check_settings(struct loader *loader, const struct part_draft *draft) {
    const struct part *part = &draft->part;
    const struct framework *framework = framework_named(part->tests.framework);
    string_list names = framework_names(loader->arena);
    if (!framework) {
        return MISTAKE(loader, draft->tests_place, "unknown framework '%s'%s",
                       part->tests.framework,
                       loader_suggest(loader, part->tests.framework, &names));
    }
    if (!framework->packages && !supplies_header(part, framework)) {
        loader_note(loader, draft->tests_place,
                    "the course supplies %s itself: put its files in %s, and list them in 'supply'",
                    framework->title, part->cases_folder);
    }
    if (part_has_build_file(part)) {
        loader_note(
            loader, draft->tests_place,
            "unit tests are linked with the student's sources, and use no Makefile or CMake; mark "
            "that in another part with the same 'sources'");
    }
    VEC_EACH (name, &draft->supply) {
        if (strings_contain(&draft->test_sources, *name)) {
            loader_note(loader, draft->tests_place,
                        "take %s out of 'supply', whose files students can see", *name);
        }
    }
    return true;
}

static void add_case(struct loader *loader, size_t kind, struct part_draft *part,
                     const struct unit_test *test) {
    const struct course_file *source = &part->part.tests.sources.items[test->file];
    const struct test_case *all = &part->every_case.settings;
    struct test_case made = {
        test->name,          kind,
        all->hint,           all->weight,
        all->visible,        .args = STRINGS(loader->arena, source->name, test->title),
        .files = all->files, .exit_status = EXIT_ANY,
        .attempts = 1,       .source = *source,
        .title = test->title};
    VEC_PUSH(loader->arena, &part->cases,
             (struct case_draft){made, .place = {source->path, (size_t)test->line}, .found = true});
}

/* Tests that register themselves are known to their framework by title alone. */
static void check_title(struct loader *loader, const struct part *part,
                        const struct test_suite *suite, const struct unit_test *test) {
    const struct unit_test *first = suite->tests.items;
    while (!text_equal(first->title, test->title)) {
        first++;
    }
    if (first != test) {
        loader_note(
            loader,
            (struct file_line){part->tests.sources.items[test->file].path, (size_t)test->line},
            "%s also has a test '%s', and %s cannot tell the two apart; rename one",
            suite->files.items[first->file].name, test->title, suite->framework->title);
    }
}

static void list(struct loader *loader, size_t kind, struct part_draft *draft) {
    struct part *part = &draft->part;
    struct test_suite suite;
    struct error unread; /* noted when the file was attached */
    if (!part->tests.framework || !check_settings(loader, draft) ||
        !tests_read_suite(loader->arena, part, &suite, &unread) ||
        !case_count_allowed(loader, draft, suite.tests.count)) {
        return;
    }
    part->build.builder = &tests_builder;
    size_t before = draft->cases.count;
    VEC_EACH (test, &suite.tests) {
        if (!suite.framework->run_test) {
            check_title(loader, part, &suite, test);
        }
        if (!test->off || part->tests.run_skipped) {
            add_case(loader, kind, draft, test);
        }
    }
    if (draft->cases.count == before) {
        loader_note(loader, draft->tests_place, "there is no %s test in %s%s",
                    suite.framework->title, strings_join(loader->arena, &draft->test_sources, ", "),
                    suite.tests.count > 0 ? " that is not switched off; see 'run-skipped'" : "");
    }
}

static void complete(struct loader *loader, size_t kind, struct part_draft *part) {
    bool mixed = false;
    VEC_EACH (draft, &part->cases) {
        const struct test_case *test = &draft->settings;
        if (test->kind == kind &&
            (test->dialogue.path || test->also_inputs.count > 0 || case_peer(test))) {
            loader_note(loader, draft->place,
                        "case '%s' is a unit test, so it cannot have 'dialogue', 'also_stdin', "
                        "'client' or 'server'",
                        test->name);
        } else if (test->kind == kind) {
            case_files_attach(loader, &part->part, draft);
        } else if (part->part.build.builder && draft->found && !mixed) {
            mixed = true;
            loader_note(loader, draft->place,
                        "the case '%s' is not a unit test; give such cases another part with the "
                        "same 'sources'",
                        draft->settings.name);
        }
    }
}

/* What the program prints is kept for the feedback, unless there is too much of it. */
static bool run_test(struct output_judge *judge, const struct test_case *test_case,
                     struct job_result *ran, struct error *error) {
    struct arena *arena = judge->tracer.runner->arena;
    struct test_case printing = *test_case;
    printing.args = STRINGS(arena, test_case->source.name, test_case->title, "print");
    struct run run = {judge->tracer.subject->part, &printing, NULL,
                      .program = judge->tracer.program};
    if (!output_run_marked(judge, &run, ran, error)) {
        return false;
    }
    run.test_case = test_case;
    return ran->end != JOB_OUTPUT_LIMIT || output_run_marked(judge, &run, ran, error);
}

static bool judge(struct output_judge *judge, size_t index, const struct case_outcomes *outcomes,
                  struct error *error) {
    static const char *const summaries[TEST_FATE_COUNT] = {
        [TEST_FAILED] = "A check in this test failed.",
        [TEST_SKIPPED] = "The test skipped itself, and so did not pass.",
        [TEST_CUT_SHORT] = "The program exited before the test had finished. Look for a call of "
                           "exit.",
        [TEST_MISSING] = "The test needs a function that is not defined.",
        [TEST_UNBUILT] = "The test does not compile with this code. Compare its names and types "
                         "with those that the task gives.",
        [TEST_NOT_RUN] = "With this code, the test was never started.",
    };
    struct runner *runner = judge->tracer.runner;
    const struct part *part = judge->tracer.subject->part;
    const struct test_case *test_case = &part->cases.items[index];
    struct case_result *result = &outcomes->results[index];
    struct job_result ran;
    if (!run_test(judge, test_case, &ran, error)) {
        return false;
    }
    struct test_events events = test_events_of(runner->arena, &ran);
    if (events.fate == TEST_NOT_RUN && !part->solution_folder) {
        return FAIL(error, STATUS_GRADER_ERROR, "nothing in %s runs its test %s",
                    test_case->source.name, test_case->name);
    }
    bool passed = events.fate == TEST_PASSED;
    *result = (struct case_result){.name = test_case->name,
                                   .verdict = passed ? VERDICT_PASSED : VERDICT_WRONG_OUTPUT,
                                   .share = passed,
                                   .summary = summaries[events.fate],
                                   .cpu_ms = ran.cpu_ms};
    if (ran.end != JOB_EXITED &&
        !output_judge_run(judge, test_case, &ran, (struct side_runs){0}, result, error)) {
        return false;
    }
    result->detail = result->verdict == VERDICT_PASSED ? NULL : events.message;
    return output_keep_excerpts(runner, &ran, result, error);
}

/* A leak is the student's if their code allocated it, and the test got as far as to free it. */
static void sift(struct case_result *result) {
    size_t kept = 0;
    VEC_EACH (finding, &result->findings) {
        if (finding->kind != FINDING_LEAK ||
            (finding->place.file && result->verdict == VERDICT_PASSED)) {
            result->findings.items[kept++] = *finding;
        }
    }
    result->findings.count = kept;
    for (size_t i = 0; kept == 0 && i < MOST_TOOLS; i++) {
        if (result->checks[i] == MEMORY_FINDINGS) {
            result->checks[i] = result->leaks_checked ? MEMORY_CLEAN : MEMORY_NOT_CHECKED;
        }
    }
    result->leaks_checked &= result->verdict == VERDICT_PASSED;
}

const struct case_kind tests_kind = {.uses = USE_MARKS | USE_INPUT,
                                     .asserts = true,
                                     .list = list,
                                     .complete = complete,
                                     .judge = judge,
                                     .sift = sift};

static bool holds_other_case(const struct part *whole, const struct part *shown, const char *path) {
    VEC_EACH (test_case, &whole->cases) {
        if (text_equal(test_case->source.path, path) && !part_case(shown, test_case->name)) {
            return true;
        }
    }
    return false;
}

/* A file of helpers or a main stays if it is of use without the files that go. */
static bool stays(struct arena *arena, const struct part *whole, const struct part *shown,
                  const struct test_suite *suite, size_t index) {
    const struct course_file *sources = whole->tests.sources.items;
    struct linkage own = linkage_read(arena, suite->files.items[index].text);
    bool has_case = false;
    bool wanted = own.main != MAIN_NONE;
    bool needs_hidden = false;
    VEC_EACH (test_case, &whole->cases) {
        has_case |= text_equal(test_case->source.path, sources[index].path);
    }
    for (size_t i = 0; i < suite->files.count && !has_case; i++) {
        struct linkage other = linkage_read(arena, suite->files.items[i].text);
        bool hidden = holds_other_case(whole, shown, sources[i].path);
        needs_hidden |= hidden && linkage_needs(&own, &other);
        wanted |=
            !hidden && (linkage_needs(&other, &own) ||
                        tests_file_includes(&suite->files.items[i], &suite->files.items[index]));
    }
    return has_case ? !holds_other_case(whole, shown, sources[index].path)
                    : wanted && !needs_hidden;
}

/* A function of `provider` that `user` mentions and does not define, or NULL. */
static const char *borrowed_function(struct arena *arena, const struct test_file *user,
                                     const struct test_file *provider) {
    struct linkage own = linkage_read(arena, user->text);
    struct linkage other = linkage_read(arena, provider->text);
    VEC_EACH (name, &other.defines) {
        if (test_file_function(provider, *name) && strings_sorted_contain(&own.words, *name) &&
            !test_file_function(user, *name) && !strings_sorted_contain(&own.defines, *name)) {
            return *name;
        }
    }
    return NULL;
}

/* A file that stays would name a hidden one's tests, and could not be linked without it. */
static bool check_apart(struct arena *arena, const struct part *whole, const struct part *shown,
                        const struct test_suite *suite, size_t kept, struct error *error) {
    const struct test_file *files = suite->files.items;
    for (size_t i = 0; i < suite->files.count; i++) {
        const char *name = holds_other_case(whole, shown, whole->tests.sources.items[i].path)
                               ? borrowed_function(arena, &files[kept], &files[i])
                               : NULL;
        if (name) {
            return FAIL(error, STATUS_USAGE,
                        "the kit needs %s, which uses %s from the hidden tests of %s; give each "
                        "its own main, and put shared helpers in a third file",
                        files[kept].name, name, files[i].name);
        }
    }
    return true;
}

bool tests_narrow(struct arena *arena, const struct part *whole, struct part *shown,
                  struct error *error) {
    struct test_suite suite;
    if (!whole->tests.framework) {
        return true;
    }
    if (!tests_read_suite(arena, whole, &suite, error)) {
        return false;
    }
    shown->tests.sources = (course_file_list){0};
    for (size_t i = 0; i < suite.files.count; i++) {
        size_t includer = tests_compiled_in(&suite, i);
        bool kept = stays(arena, whole, shown, &suite, i);
        if (!kept && stays(arena, whole, shown, &suite, includer)) {
            return FAIL(error, STATUS_USAGE,
                        "the kit needs %s, which includes the hidden tests of %s; compile those "
                        "apart",
                        suite.files.items[includer].name, suite.files.items[i].name);
        }
        if (kept && !check_apart(arena, whole, shown, &suite, i, error)) {
            return false;
        }
        if (kept) {
            VEC_PUSH(arena, &shown->tests.sources, whole->tests.sources.items[i]);
        }
    }
    if (!tests_read_suite(arena, shown, &suite, error)) {
        return false;
    }
    VEC_EACH (test_case, &shown->cases) {
        VEC_EACH (test, &suite.tests) {
            if (text_equal(test->title, test_case->title) &&
                text_equal(suite.files.items[test->file].name, test_case->source.name)) {
                test_case->name = test->name;
            }
        }
    }
    return true;
}
