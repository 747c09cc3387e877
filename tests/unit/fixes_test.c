#include "report/content/fixes.h"

#include "../support/report_sample.h"
#include "report/content/excerpt.h"
#include "report/content/feedback.h"
#include "report/content/ledger.h"
#include "report/formats/github.h"
#include "report/formats/gradescope_results.h"
#include "report/formats/json_report.h"
#include "report/formats/junit.h"
#include "report/formats/tap.h"

static fix_list fixes_of(struct sample *sample) {
    return fixes_of_student(sample->arena, sample_score(sample));
}

static const char *text_of(struct sample *sample) {
    return feedback_text(sample->arena, &sample->gradebook, sample_score(sample)).data;
}

static struct diagnosis diagnosis_at(struct arena *arena, int line, const char *value) {
    struct diagnosis diagnosis = {"This reads past the end.", "Count again.",
                                  .values = STRINGS(arena, value)};
    VEC_PUSH(arena, &diagnosis.calls, (struct call){"pick", {"sort.c", line}});
    VEC_PUSH(arena, &diagnosis.calls, (struct call){"main", {"sort.c", 2}});
    return diagnosis;
}

static struct case_result *crash(struct sample *sample, struct work *work, size_t index, int line) {
    struct case_result *result = sample_wrong(sample, work, index, "");
    result->verdict = VERDICT_CRASHED;
    result->difference = (struct difference){0};
    result->diagnosis =
        diagnosis_at(sample->arena, line, index == SAMPLE_TRICKY ? "k = SECRET" : "k = 37");
    return result;
}

static struct finding *find(struct sample *sample, struct case_result *result,
                            enum finding_kind kind, int line) {
    VEC_PUSH(sample->arena, &result->findings,
             (struct finding){kind, "asan", {"sort.c", line}, .message = "It is wrong."});
    return VEC_LAST(&result->findings);
}

static void a_diagnosis_gives_the_line_its_values_callers_and_advice(void **state) {
    struct work *work = sample_add(*state, "ann");
    crash(*state, work, SAMPLE_BASIC, 4);
    crash(*state, work, SAMPLE_TRICKY, 4);
    const char *text = text_of(*state);
    assert_has(text, "  1. sort: Crashed at hw1/Sort.c:4 (10 marks)\n"
                     "     This reads past the end.\n");
    assert_has(text, "  hw1/Sort.c, in pick:\n");
    assert_has(text, "  Values in basic: k = 37\n  Called from: main at hw1/Sort.c:2\n"
                     "  What to do: Count again.\n");
    assert_has(text, "  Fails 2 cases: basic, tricky (hidden)\n");
    assert_has_no(text, "empty list");
}

static void two_lines_are_two_fixes_with_the_costlier_first(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    sample->assignment.parts.items[0].cases.items[SAMPLE_TRICKY].weight = 4;
    crash(sample, work, SAMPLE_BASIC, 3);
    crash(sample, work, SAMPLE_TRICKY, 4);
    fix_list fixes = fixes_of(sample);
    assert_int_equal(fixes.count, 2);
    assert_true(fixes.items[0].place.line == 4 && fixes.items[0].marks == 8);
    assert_true(fixes.items[1].place.line == 3 && fixes.items[1].marks == 2);
}

static void a_case_with_no_line_joins_only_those_that_fail_in_its_way(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    struct case_result *placed = sample_wrong(sample, work, SAMPLE_BASIC, "1 2\n9\n");
    struct case_result *other = sample_wrong(sample, work, SAMPLE_TRICKY, "1 2\n9\n");
    placed->diagnosis = diagnosis_at(sample->arena, 4, "k = 1");
    assert_int_equal(fixes_of(sample).count, 1);
    other->difference.stream = "standard error";
    assert_int_equal(fixes_of(sample).count, 2);
    other->difference.stream = "output";
    sample->assignment.parts.items[0].cases.items[SAMPLE_TRICKY].kind = 1;
    assert_int_equal(fixes_of(sample).count, 2);
    placed->verdict = other->verdict = VERDICT_CRASHED;
    assert_int_equal(fixes_of(sample).count, 1);
    placed->failed_allocation = (struct place){"sort.c", 4};
    assert_int_equal(fixes_of(sample).count, 2);
}

static void conversations_with_one_wrong_status_are_one_fix(void **state) {
    struct work *work = sample_add(*state, "ann");
    for (size_t i = 0; i < 2; i++) {
        struct case_result *result = sample_wrong(*state, work, i, "");
        result->verdict = VERDICT_BAD_EXIT;
        result->detail = i ? "It exited with 1.\n> 2" : "It exited with 1.\n> 3";
    }
    assert_int_equal(fixes_of(*state).count, 1);
}

static void a_missing_part_is_linked_at_its_heading_or_has_no_score(void **state) {
    struct sample *sample = *state;
    sample->assignment.parts.items[0].rules.items[0].marks = 1;
    sample_unbuilt(sample, sample_add(sample, "ann"), PART_MISSING);
    struct student_mark *ann = sample_score(sample);
    assert_has(feedback_html(sample->arena, &sample->gradebook, ann).data,
               "<h2 id='fix-1'><span>Part sort");
    ann->automatic_known = false;
    assert_has(json_report(sample->arena, &sample->gradebook).data,
               "\"name\":\"sort\",\"status\":\"missing\",\"score\":null");
}

static void assert_keeps_secret(struct sample *sample) {
    struct arena *arena = sample->arena;
    const struct gradebook *book = &sample->gradebook;
    const struct student_mark *ann = sample_score(sample);
    const char *formats[] = {
        feedback_text(arena, book, ann).data,
        feedback_html(arena, book, ann).data,
        junit_report(arena, book).data,
        tap_report(arena, book).data,
        gradescope_results(arena, book, ann).data,
        json_report(arena, book).data,
        github_summary(arena, book, 100000).data,
        github_annotations(arena, book).data,
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        assert_has(formats[i], "This reads past the end.");
        assert_has_no(formats[i], "SECRET");
    }
    assert_has(formats[0], "Called from: main at hw1/Sort.c:2\n");
}

static void a_hidden_case_gives_lines_and_callers_but_no_value(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    struct case_result *hidden = crash(sample, work, SAMPLE_TRICKY, 4);
    assert_keeps_secret(sample);
    find(sample, hidden, FINDING_INVALID_ACCESS, 4)->diagnosis = hidden->diagnosis;
    assert_keeps_secret(sample);
    /* The visible case becomes the example, and only the hidden one has a diagnosis. */
    find(sample, sample_sort(work)->cases.items, FINDING_INVALID_ACCESS, 4);
    assert_keeps_secret(sample);
    crash(sample, work, SAMPLE_BASIC, 4)->diagnosis = (struct diagnosis){0};
    assert_keeps_secret(sample);
}

static void a_hidden_prompt_or_exit_status_is_not_quoted(void **state) {
    struct case_result *hidden =
        sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_TRICKY, "1 2\nSECRET: SECRET\n");
    assert_has(text_of(*state), "prints a prompt or a label,");
    assert_has_no(text_of(*state), "SECRET");
    hidden->verdict = VERDICT_BAD_EXIT;
    assert_has_no(text_of(*state), "SECRET");
}

static void a_finding_that_other_cases_survive_does_not_explain_wrong_output(void **state) {
    struct work *work = sample_add(*state, "ann");
    find(*state, sample_wrong(*state, work, SAMPLE_TRICKY, "1 2\n9\n"), FINDING_UNINITIALISED, 3);
    fix_list fixes = fixes_of(*state);
    assert_true(fixes.count == 1 && fixes.items[0].kind == FIX_FINDING);
    assert_has_no(text_of(*state), "empty list");
    find(*state, sample_sort(work)->cases.items, FINDING_UNINITIALISED, 3);
    fixes = fixes_of(*state);
    assert_true(fixes.count == 2 && fixes.items[0].kind == FIX_CASES);
    assert_has(text_of(*state), "  - tricky: Think of an empty list.\n");
}

static void many_findings_of_one_fault_and_many_leaks_are_two_short_entries(void **state) {
    struct sample *sample = *state;
    struct case_result *result = crash(sample, sample_add(sample, "ann"), SAMPLE_BASIC, 1);
    sample->assignment.parts.items[0].finding_costs[FINDING_LEAK] = 1;
    for (int line = 1; line <= 22; line++) {
        find(sample, result, FINDING_INVALID_ACCESS, line);
        find(sample, result, FINDING_LEAK, line);
    }
    fix_list fixes = fixes_of(sample);
    assert_int_equal(fixes.count, 2);
    assert_string_equal(fixes.items[1].title, "Memory leak at hw1/Sort.c:1 and 21 other places");
    assert_true(fixes.items[0].marks == 5 && fixes.items[1].marks == 1);
    assert_in_range(count_pieces(text_of(sample), "\n"), 1, 80);
}

static void the_opening_has_three_fixes_at_most_and_links_to_them(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    crash(sample, work, SAMPLE_BASIC, 3);
    crash(sample, work, SAMPLE_TRICKY, 4);
    sample_leak(sample, work);
    sample_break_rule(sample, work);
    const char *page = feedback_html(sample->arena, &sample->gradebook, sample_score(sample)).data;
    assert_int_equal(fixes_of(sample).count, 4);
    assert_int_equal(count_pieces(page, "href='#fix-"), 3);
    assert_has(page, "<h3 id='fix-3'><span>Rule no-qsort is broken");
}

static void only_a_warning_on_the_failing_line_is_told_with_it(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    struct buffer log = {.arena = sample->arena};
    for (int i = 0; i < 30; i++) {
        buffer_format(&log, "sort.c:1:1: warning: unused v%d\n    1 | quoted\n", i);
    }
    buffer_add_text(&log, "sort.c:4:5: warning: odd\n");
    sample_sort(work)->build_log = buffer_text(&log);
    crash(sample, work, SAMPLE_BASIC, 4);
    const char *text = text_of(sample);
    assert_has(text, "  The compiler warned: hw1/Sort.c:4: odd\n");
    assert_has(text, "unused v2\n  - and 27 more\n");
}

static void a_conversation_is_quoted_to_its_end(void **state) {
    struct sample *sample = *state;
    struct case_result *result = sample_wrong(sample, sample_add(sample, "ann"), SAMPLE_BASIC, "");
    struct buffer talk = {.arena = sample->arena};
    for (int i = 1; i <= 50; i++) {
        buffer_format(&talk, "> step %d\n", i);
    }
    result->detail = buffer_text(&talk);
    assert_has(text_of(sample), "    │ > step 49\n    │ > step 50\n");
    assert_has_no(text_of(sample), "step 25");
}

static void the_focus_is_the_line_that_a_message_is_about(void **state) {
    (void)state;
    struct bytes output = bytes_of("The grid:\n1 2\nFitness: 7\nThe grid:\n3 4\n");
    assert_int_equal(excerpt_focus(output, "The last grid has fitness 14."), 3);
    assert_int_equal(excerpt_focus(output, "Line 5 has no sum."), 5);
    assert_int_equal(excerpt_focus(output, "Line 9 of it is wrong."), 0);
}

static size_t rounding_rows(struct sample *sample, double first, double second, double total) {
    struct student_mark *ann = sample_score(sample);
    ann->parts.items[0].score = first;
    ann->parts.items[1].score = second;
    ann->score = total;
    VEC_PUSH(sample->arena, &ann->adjustments,
             (struct adjustment){"rounding", total - first - second, "rounded"});
    struct grid table = ledger_student(sample->arena, ann);
    double sum = 0;
    size_t rows = 0;
    for (size_t i = 1; i + 1 < table.rows.count; i++) {
        sum += strtod(table.rows.items[i].cells.items[1], NULL);
        rows += text_equal(table.rows.items[i].cells.items[0], "rounding");
    }
    assert_float_equal(sum, total, 1e-4);
    return rows;
}

static void the_table_adds_up_as_it_is_shown(void **state) {
    sample_add(*state, "ann");
    assert_int_equal(rounding_rows(*state, 1.875, 0, 1.88), 0);
    assert_int_equal(rounding_rows(*state, 1.875, 1.875, 3.75), 1);
    assert_int_equal(rounding_rows(*state, 1.6, 0, 2), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(a_diagnosis_gives_the_line_its_values_callers_and_advice),
        SAMPLE_TEST(two_lines_are_two_fixes_with_the_costlier_first),
        SAMPLE_TEST(a_case_with_no_line_joins_only_those_that_fail_in_its_way),
        SAMPLE_TEST(conversations_with_one_wrong_status_are_one_fix),
        SAMPLE_TEST(a_missing_part_is_linked_at_its_heading_or_has_no_score),
        SAMPLE_TEST(a_hidden_case_gives_lines_and_callers_but_no_value),
        SAMPLE_TEST(a_hidden_prompt_or_exit_status_is_not_quoted),
        SAMPLE_TEST(a_finding_that_other_cases_survive_does_not_explain_wrong_output),
        SAMPLE_TEST(many_findings_of_one_fault_and_many_leaks_are_two_short_entries),
        SAMPLE_TEST(the_opening_has_three_fixes_at_most_and_links_to_them),
        SAMPLE_TEST(only_a_warning_on_the_failing_line_is_told_with_it),
        SAMPLE_TEST(a_conversation_is_quoted_to_its_end),
        SAMPLE_TEST(the_focus_is_the_line_that_a_message_is_about),
        SAMPLE_TEST(the_table_adds_up_as_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
