#include "../support/report_sample.h"
#include "base/process.h"
#include "report/formats/github.h"
#include "report/formats/gradescope_results.h"

/* Runs a shell command in the folder of the reports. */
static struct process_result consume(struct sample *sample, const char *command) {
    struct process shell = {.argv = STRINGS(sample->arena, "sh", "-c", command),
                            .folder = path_join(sample->arena, sample->out, "hw1")};
    struct process_result result;
    struct error error;
    sample_score(sample);
    sample_write(sample);
    assert_true(process_run(sample->arena, &shell, &result, &error));
    return result;
}

static void add_hostile_student(struct sample *sample) {
    struct work *work = sample_add(sample, HOSTILE);
    struct case_result *result = sample_wrong(sample, work, SAMPLE_BASIC, "1 2\n]]>\x01\xff\n");
    result->errors = "ok 99\nBail out!\n1..1\n</failure>\n```\n";
    sample_leak(sample, work);
}

static void xmllint_reads_junit_and_agrees_with_its_counts(void **state) {
    add_hostile_student(*state);
    struct process_result result = consume(
        *state, "xmllint --xpath 'concat(//@tests, \"=\", count(//testcase), \" \", //@failures, "
                "\"=\", count(//failure), \" \", //@skipped, \"=\", count(//skipped), \" \", "
                "//property[@name=\"id\"]/@value, //failure)' junit.xml");
    assert_int_equal(result.exit_status, 0);
    assert_has(result.output.data, "9=9 2=2 3=3 " HOSTILE);
    assert_has(result.output.data, "│ </failure>");
}

static void a_grader_error_is_an_error_and_not_a_failure(void **state) {
    sample_unbuilt(*state, sample_add(*state, "ann"), PART_GRADER_ERROR);
    struct process_result result = consume(*state, "cat junit.xml");
    assert_has(result.output.data, "failures=\"0\" errors=\"4\"");
    assert_has(result.output.data, "<property name=\"score\" value=\"\"/>");
}

static void prove_passes_right_work(void **state) {
    sample_add(*state, "ann");
    sample_add(*state, "bob");
    struct process_result result = consume(*state, "prove --norc -e cat results.tap");
    assert_int_equal(result.exit_status, 0);
    assert_has(result.output.data, "Tests=18,");
}

static void prove_is_not_fooled_by_a_student(void **state) {
    add_hostile_student(*state);
    struct process_result result = consume(*state, "prove --norc -e cat results.tap");
    assert_int_equal(result.exit_status, 1);
    assert_has(result.output.data, "Tests: 9 Failed: 2)");
    assert_has_no(result.output.data, "Parse errors");
}

static const char *annotations(struct sample *sample) {
    sample_score(sample);
    return github_annotations(sample->arena, &sample->gradebook).data;
}

static void annotations_point_at_the_students_lines(void **state) {
    struct work *work = sample_add(*state, "ann");
    sample_leak(*state, work);
    sample_break_rule(*state, work);
    sample_unbuilt(*state, sample_add(*state, "bob"), PART_BUILD_FAILED);
    assert_string_equal(
        annotations(*state),
        "::warning file=hw1/Sort.c,line=3,title=Memory leak (ann)::Memory allocated here is never "
        "freed.\n::warning file=hw1/Sort.c,line=4,title=Rule no-qsort (ann)::calls qsort\n"
        "::error file=hw1/Sort.c,line=4,title=Part sort does not build (bob)::A semicolon is "
        "missing.\n");
}

static void annotations_are_escaped(void **state) {
    struct work *work = sample_add(*state, "a::b,c");
    sample_leak(*state, work);
    work->units.items[0].files.items[0].original = "x,line=1::%0A.c";
    sample_sort(work)->cases.items[0].findings.items[0].message = "100%\n::error::##[x]";
    assert_string_equal(annotations(*state),
                        "::warning file=x%2Cline=1%3A%3A%250A.c,line=3,title=Memory leak "
                        "(a%3A%3Ab%2Cc)::100%25\\x0A::error::## [x]\n");
}

static void annotations_stop_at_what_github_shows(void **state) {
    struct sample *sample = *state;
    for (int i = 0; i < 12; i++) {
        sample_leak(sample, sample_add(sample, arena_format(sample->arena, "s%02d", i)));
    }
    assert_int_equal(count_pieces(annotations(sample), "::warning"), 10);
}

static void the_summary_keeps_a_students_text_as_text(void **state) {
    struct sample *sample = *state;
    add_hostile_student(sample);
    sample_score(sample);
    const char *alone = github_summary(sample->arena, &sample->gradebook, 100000).data;
    assert_has(alone, "|---|---:|---|\n| sort | 5 \\/ 10 |");
    assert_has(alone, "\n        │ ```\n");
    sample_add(sample, "a|b");
    sample_score(sample);
    const char *both = github_summary(sample->arena, &sample->gradebook, 100000).data;
    assert_has(both, "| \\<img src\\=x");
    assert_has(both, "| a\\|b | 10 \\/ 15 | graded |");
}

static void the_summary_is_appended_within_githubs_limit(void **state) {
    struct sample *sample = *state;
    struct error error;
    const char *path = arena_format(sample->arena, "%s/hw1/summary.md", sample->out);
    struct bytes earlier = bytes_of(arena_format(sample->arena, "%0999700d\n", 0));
    assert_true(file_write(path, earlier, &error));
    add_hostile_student(sample);
    sample_score(sample);
    setenv("GITHUB_STEP_SUMMARY", path, 1);
    unsetenv("GITHUB_ACTIONS");
    for (int run = 0; run < 3; run++) {
        assert_true(github_report(NULL, &sample->gradebook, &error));
    }
    struct bytes all = bytes_of(sample_read(sample, "summary.md"));
    assert_in_range(all.size, earlier.size + 1, 1000000);
    assert_has(all.data + earlier.size, "## Homework 1");
    assert_has(all.data + earlier.size, "The rest does not fit");
}

static json_t *results_of(struct sample *sample) {
    const struct student_mark *student = sample_score(sample);
    return json_loads(gradescope_results(sample->arena, &sample->gradebook, student).data, 0, NULL);
}

static void gradescope_gets_the_score_and_plain_text(void **state) {
    struct sample *sample = *state;
    add_hostile_student(sample);
    sample_break_rule(sample, sample->work.works.items);
    json_auto_t *results = results_of(sample);
    double sum = 0;
    size_t i = 0;
    const json_t *test = NULL;
    json_array_foreach (json_object_get(results, "tests"), i, test) {
        sum += json_get_number(test, "score");
        assert_string_equal(json_get_text(sample->arena, test, "output_format"), "text");
    }
    assert_float_equal(json_get_number(results, "score"), 3, 0);
    assert_float_equal(sum, 3, 0);
    assert_string_equal(json_get_text(sample->arena, results, "output_format"), "text");
}

static void gradescope_gets_no_score_for_a_withheld_mark(void **state) {
    struct sample *sample = *state;
    sample_unbuilt(sample, sample_add(sample, "ann"), PART_GRADER_ERROR);
    json_auto_t *results = results_of(sample);
    assert_null(json_object_get(results, "score"));
    assert_null(json_object_get(results, "tests"));
    assert_has(json_get_text(sample->arena, results, "output"), "not been given a zero");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(xmllint_reads_junit_and_agrees_with_its_counts),
        SAMPLE_TEST(a_grader_error_is_an_error_and_not_a_failure),
        SAMPLE_TEST(prove_passes_right_work),
        SAMPLE_TEST(prove_is_not_fooled_by_a_student),
        SAMPLE_TEST(annotations_point_at_the_students_lines),
        SAMPLE_TEST(annotations_are_escaped),
        SAMPLE_TEST(annotations_stop_at_what_github_shows),
        SAMPLE_TEST(the_summary_keeps_a_students_text_as_text),
        SAMPLE_TEST(the_summary_is_appended_within_githubs_limit),
        SAMPLE_TEST(gradescope_gets_the_score_and_plain_text),
        SAMPLE_TEST(gradescope_gets_no_score_for_a_withheld_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
