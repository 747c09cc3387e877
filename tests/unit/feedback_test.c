#include "report/content/feedback.h"

#include "../support/report_sample.h"
#include "base/encoding.h"
#include "base/process.h"
#include "report/content/explanation.h"
#include "report/content/reproduce.h"
#include "report/formats/github.h"
#include "report/formats/gradescope_results.h"
#include "report/formats/junit.h"
#include "report/formats/tap.h"

static const char *text_of(struct sample *sample) {
    return feedback_text(sample->arena, &sample->gradebook, sample_score(sample)).data;
}

static const char *page_of(struct sample *sample) {
    return feedback_html(sample->arena, &sample->gradebook, sample_score(sample)).data;
}

static void marks_are_given_by_part(void **state) {
    sample_add(*state, "ann")->submission->name = "Ann Lee";
    const char *text = text_of(*state);
    assert_has(text, "Feedback for Ann Lee (ann)\n");
    assert_has(text, "Your mark: 10 / 15\n");
    assert_has(text, "  sort                  10 / 10  2 of 2 cases passed\n"
                     "  bonus (extra credit)    0 / 4  not handed in\n"
                     "  style                   ? / 5  still to be marked by a person\n"
                     "  Total                 10 / 15\n");
}

static void white_space_is_made_visible(void **state) {
    struct work *work = sample_add(*state, "ann");
    sample_wrong(*state, work, SAMPLE_BASIC, "1 2\n3\t4\n")->difference.only_white_space = true;
    const char *text = text_of(*state);
    assert_has(text, "line 2 of your output");
    assert_has(text, "    expected: 3·4\n    yours:    3→4\n               ^\n");
    assert_has(text, "Only white space differs: you print a tab where a space belongs.");
}

static void the_caret_allows_for_wide_and_invisible_characters(void **state) {
    struct work *work = sample_add(*state, "ann");
    sample_wrong(*state, work, SAMPLE_BASIC, "1 2\n李\u00a0x\n")->difference.column = 3;
    assert_has(text_of(*state), "    yours:    李<U+00A0>x\n                        ^\n");
}

static void output_that_ends_early_says_so(void **state) {
    sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "1 2\n");
    assert_has(text_of(*state), "yours:    (nothing: it ends before this line)");
    assert_has(page_of(*state), "<td class='absent'>");
}

static void the_page_has_a_diff_with_the_change_marked(void **state) {
    sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "1 2\n3 5\n");
    assert_has(page_of(*state), "<th>2</th><td class='expected'>3<i>·</i><mark>4</mark></td>"
                                "<th>2</th><td class='got'>3<i>·</i><mark>5</mark></td>");
}

static void a_diff_that_would_contradict_the_judge_is_not_shown(void **state) {
    sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "1.0 2\n3 5\n");
    assert_has_no(page_of(*state), "<thead>");
    assert_has(text_of(*state), "Your program printed:\n    │ 1.0 2\n    │ 3 5\n");
}

static void output_that_was_not_kept_is_not_shown_as_missing(void **state) {
    struct sample *sample = *state;
    struct error error;
    const char *path = sample->assignment.parts.items[0].cases.items[SAMPLE_BASIC].expected.path;
    assert_true(file_write(path, bytes_of("1 2\n3 4\n5 6\n7 8\n"), &error));
    sample_wrong(sample, sample_add(sample, "ann"), SAMPLE_BASIC,
                 arena_format(sample->arena, "1 2\n3 5\n%0*d", KEPT_OUTPUT_BYTES - 8, 0));
    assert_has(page_of(sample), "later lines are not shown");
    assert_has_no(page_of(sample), "<th>3</th>");
}

static void a_checker_gives_its_message_and_the_output(void **state) {
    struct case_result *result =
        sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "9 9\n");
    result->difference = (struct difference){0};
    result->detail = "Row 1 repeats 9.";
    assert_has(text_of(*state),
               "  Row 1 repeats 9.\n  Fails 1 case: basic\n  Your program printed:\n    │ 9 9\n");
    assert_has_no(page_of(*state), "<table class='diff");
}

static void a_share_of_a_case_is_explained(void **state) {
    struct case_result *result = sample_sort(sample_add(*state, "ann"))->cases.items;
    result->share = 0.5;
    result->detail = "Right, but not the shortest.";
    assert_has(text_of(*state), "* Partly right (2.5 marks)\n  Right, but not the shortest.\n");
}

static void a_failed_build_shows_the_error_once(void **state) {
    sample_unbuilt(*state, sample_add(*state, "ann"), PART_BUILD_FAILED);
    const char *text = text_of(*state);
    assert_has(text, "    │ sort.c:4:5: error: expected ';'\n");
    assert_has(text, "* Does not build at hw1/Sort.c:4 (10 marks)\n  A semicolon is missing.\n");
    assert_has_no(text, "basic");
}

static void warnings_do_not_push_the_error_out_of_view(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    struct buffer log = {.arena = sample->arena};
    for (int i = 0; i < 50; i++) {
        buffer_add_text(&log, "sort.c:1:1: warning: unused\n");
    }
    buffer_add_text(&log, "sort.c:4:5: error: expected ';'\n");
    sample_unbuilt(sample, work, PART_BUILD_FAILED);
    sample_sort(work)->build_log = buffer_text(&log);
    assert_has(text_of(sample), "error: expected ';'");
}

static void a_finding_is_told_once_beside_the_source(void **state) {
    sample_leak(*state, sample_add(*state, "ann"));
    const char *text = text_of(*state);
    assert_int_equal(count_pieces(text, "\n* Memory leak"), 1);
    assert_has(text, "* Memory leak at hw1/Sort.c:3\n");
    assert_has(text, "       2 | int main(void) {\n  >    3 |     int *items = malloc(8);");
    assert_has(text, "Found by AddressSanitizer in basic, tricky (hidden).");
    assert_has(text, "gcc -o sort sort.c -g -fsanitize=address\n");
}

static void a_finding_outside_the_source_is_still_told(void **state) {
    struct work *work = sample_add(*state, "ann");
    sample_leak(*state, work);
    sample_sort(work)->cases.items[0].findings.items[0].place = (struct place){0};
    sample_sort(work)->cases.items[1].findings.items[0].place.line = INT32_MAX;
    assert_has(text_of(*state), "  - in a library\n  - hw1/Sort.c:2147483647\n");
}

static void a_broken_rule_has_its_place_and_cost(void **state) {
    sample_break_rule(*state, sample_add(*state, "ann"));
    assert_has(text_of(*state), "* Rule no-qsort is broken at hw1/Sort.c:4 (2 marks)\n"
                                "  The rule: Write the sort yourself.\n"
                                "  - hw1/Sort.c:4: calls qsort\n");
}

static void lateness_and_a_persons_words_are_shown(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann");
    struct student_mark *ann = sample_score(sample);
    ann->comment = "Clear names.\nShorter functions next time.";
    ann->manual.items[0].given = true;
    ann->manual.items[0].score = 4;
    VEC_PUSH(sample->arena, &ann->adjustments, (struct adjustment){"late", -1.4, "a day late"});
    const char *text = feedback_text(sample->arena, &sample->gradebook, ann).data;
    assert_has(text, "  Comment: Clear names.\n  | Shorter functions next time.\n");
    assert_has(text, "4 / 5  marked by a person\n");
    assert_has(text, "-1.4  a day late\n");
}

static void a_withheld_mark_is_never_a_zero(void **state) {
    sample_unreadable(*state, sample_add(*state, "ann"));
    const char *text = text_of(*state);
    assert_has(text, "Your mark: held back");
    assert_has(text, "The archive is cut short.");
    assert_has_no(text, " 0 / ");
}

static void a_hidden_case_stays_hidden_in_every_format(void **state) {
    struct sample *sample = *state;
    struct arena *arena = sample->arena;
    const struct gradebook *book = &sample->gradebook;
    struct work *work = sample_add(sample, "ann");
    sample_leak(sample, work);
    sample_sort(work)->cases.items[SAMPLE_BASIC].findings.count = 0;
    struct case_result *result = sample_wrong(sample, work, SAMPLE_TRICKY, "1 2\nSECRET echo\n");
    for (int verdict = 0; verdict < VERDICT_PASSED; verdict++) {
        result->verdict = verdict;
        const struct student_mark *ann = sample_score(sample);
        const char *formats[] = {
            text_of(sample),
            page_of(sample),
            junit_report(arena, book).data,
            tap_report(arena, book).data,
            gradescope_results(arena, book, ann).data,
            github_summary(arena, book, 100000).data,
            github_annotations(arena, book).data,
        };
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            assert_has_no(formats[i], "SECRET");
            assert_true(!ann->known || count_pieces(formats[i], "tricky") > 0);
        }
    }
    assert_has(text_of(sample), "* Wrong output (5 marks)\n"
                                "  The output is not what was expected.\n"
                                "  Fails 1 case: tricky (hidden)\n");
    sample->assignment.parts.items[0].cases.items[SAMPLE_TRICKY].visible = true;
    assert_has(text_of(sample), "SECRET·echo");
}

static void no_other_student_is_named(void **state) {
    sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "1 2\n3 5\n");
    sample_wrong(*state, sample_add(*state, "zebedee"), SAMPLE_BASIC, "1 2\n3 5\n");
    assert_has_no(text_of(*state), "zebedee");
    assert_has_no(page_of(*state), "zebedee");
}

static void a_programs_bytes_stay_text(void **state) {
    struct work *work = sample_add(*state, "ann");
    work->submission->name = HOSTILE;
    struct case_result *result =
        sample_wrong(*state, work, SAMPLE_BASIC, "1 2\n" HOSTILE "\n\033[2J\xff\xe2\x80\xae\n");
    result->errors = "::error::forged\n" HOSTILE;
    const char *page = page_of(*state);
    assert_has_no(page, "<img");
    assert_has_no(page, "\033");
    assert_has(page, "\\x1B[2J\\xFF\\xE2\\x80\\xAE");
    assert_true(utf8_valid(bytes_of(page)));
    assert_has(text_of(*state), "\n|     │ ::error::forged\n");
    assert_has_no(text_of(*state), "##[");
}

static void long_output_is_cut(void **state) {
    struct sample *sample = *state;
    struct buffer output = {.arena = sample->arena};
    for (int i = 0; i < 200; i++) {
        buffer_format(&output, "%01000d\n", i);
    }
    struct work *work = sample_add(sample, "ann");
    sample_wrong(sample, work, SAMPLE_BASIC, buffer_text(&output))->difference.line = 0;
    assert_has(text_of(sample), "Your program printed (lines 1 to 16):");
    assert_in_range(bytes_of(text_of(sample)).size, 1, 10000);
}

static void the_commands_give_the_program_its_exact_input(void **state) {
    struct sample *sample = *state;
    struct error error;
    struct unit *unit = sample_add(sample, "ann")->units.items;
    struct test_case test_case = unit->part->cases.items[SAMPLE_BASIC];
    static const char input[] = "-n 100% 'a' \\n \"$HOME\" `x`\t\xe6\x9d\x8e\x01"
                                "7\n";
    assert_true(file_write(test_case.input.path, bytes_of(input), &error));
    VEC_PUSH(sample->arena, &test_case.files, test_case.expected);
    test_case.files.items[0].name = "two words";
    unit->result.build_command = "ln -s /bin/cat sort";
    test_case.args = STRINGS(sample->arena, "two words", "-");
    struct case_mark mark = {.test_case = &test_case, .result = unit->result.cases.items};
    const char *commands =
        reproduce(sample->arena, &sample->work.store, unit, &mark, NULL).commands;
    struct process shell = {.argv = STRINGS(sample->arena, "sh", "-ec", commands),
                            .folder = sample->out};
    struct process_result result;
    assert_true(process_run(sample->arena, &shell, &result, &error));
    assert_string_equal(result.output.data, arena_format(sample->arena, "1 2\n3 4\n%s", input));
}

static void an_explanation_traces_every_mark(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    sample->assignment.parts.items[0].finding_costs[FINDING_LEAK] = 1;
    sample_wrong(sample, work, SAMPLE_TRICKY, "1 2\nx\n");
    sample_leak(sample, work);
    sample_break_rule(sample, work);
    const char *text = explanation_text(sample->arena, &sample->gradebook, sample_score(sample));
    assert_has(text, "  case basic      5 / 5  passed\n"
                     "  case tricky     0 / 5  wrong output\n"
                     "  rule no-qsort      -2  broken\n"
                     "  Memory leak        -1  charged once\n"
                     "  Total          2 / 10\n");
    assert_has(text, "The whole mark: 2 / 15");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(marks_are_given_by_part),
        SAMPLE_TEST(white_space_is_made_visible),
        SAMPLE_TEST(the_caret_allows_for_wide_and_invisible_characters),
        SAMPLE_TEST(output_that_ends_early_says_so),
        SAMPLE_TEST(the_page_has_a_diff_with_the_change_marked),
        SAMPLE_TEST(a_diff_that_would_contradict_the_judge_is_not_shown),
        SAMPLE_TEST(output_that_was_not_kept_is_not_shown_as_missing),
        SAMPLE_TEST(a_checker_gives_its_message_and_the_output),
        SAMPLE_TEST(a_share_of_a_case_is_explained),
        SAMPLE_TEST(a_failed_build_shows_the_error_once),
        SAMPLE_TEST(warnings_do_not_push_the_error_out_of_view),
        SAMPLE_TEST(a_finding_is_told_once_beside_the_source),
        SAMPLE_TEST(a_finding_outside_the_source_is_still_told),
        SAMPLE_TEST(a_broken_rule_has_its_place_and_cost),
        SAMPLE_TEST(lateness_and_a_persons_words_are_shown),
        SAMPLE_TEST(a_withheld_mark_is_never_a_zero),
        SAMPLE_TEST(a_hidden_case_stays_hidden_in_every_format),
        SAMPLE_TEST(no_other_student_is_named),
        SAMPLE_TEST(a_programs_bytes_stay_text),
        SAMPLE_TEST(long_output_is_cut),
        SAMPLE_TEST(the_commands_give_the_program_its_exact_input),
        SAMPLE_TEST(an_explanation_traces_every_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
