#include "report/render/terminal.h"

#include "../support/report_sample.h"
#include "report/render/plain.h"

#include <fcntl.h>

struct printed {
    const char *text;
    struct memory_tally tally;
};

enum view {
    SCORES,
    FINDINGS,
    REPORTS
};

static struct printed print(struct sample *sample, enum view view) {
    struct printed printed = {0};
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    sample_score(sample);
    if (view == SCORES) {
        terminal_scores(stream, &sample->gradebook);
    } else if (view == FINDINGS) {
        printed.tally = terminal_findings(stream, &sample->gradebook);
    } else {
        sample_write(sample);
        terminal_reports(stream, &sample->gradebook, sample->out);
    }
    fclose(stream);
    printed.text = arena_strdup(sample->arena, text);
    free(text);
    return printed;
}

static void columns_line_up_for_any_script(void **state) {
    sample_add(*state, "a1")->submission->name = "李小龙";
    sample_add(*state, "a2")->submission->name = "Zoe\u0308";
    sample_leak(*state, sample_add(*state, "a3"));
    assert_has(print(*state, SCORES).text,
               "#  id  name    sort/10  bonus/+4  score  status\n"
               "1  a1  李小龙       10         -  10/15  graded\n"
               "2  a2  Zoe\u0308          10         -  10/15  graded\n"
               "3  a3               10         -  10/15  graded, 1 finding\n");
}

static void attention_and_pending_marks_follow_the_table(void **state) {
    sample_unreadable(*state, sample_add(*state, "ann"));
    const char *text = print(*state, SCORES).text;
    assert_has(text, "?/15  needs attention\n");
    assert_has(text,
               "Needs attention (1):\n- ann, mark held back\n    - The archive is cut short.");
    assert_has(text, "(style) are pending for 1 student.\n'make sheet ASSIGNMENT=hw1'");
}

static void only_selected_works_are_shown(void **state) {
    sample_add(*state, "ann");
    struct work *bob = sample_add(*state, "bob");
    sample_leak(*state, bob);
    bob->selected = false;
    assert_has(print(*state, SCORES).text, "ann");
    assert_has_no(print(*state, SCORES).text, "bob");
    assert_int_equal(print(*state, FINDINGS).tally.findings, 0);
}

static void references_are_called_references(void **state) {
    sample_add(*state, "reference");
    ((struct sample *)*state)->work.references = true;
    assert_has(print(*state, SCORES).text, "these are the reference solutions");
    assert_has(print(*state, FINDINGS).text, "these are the reference solutions");
    assert_has_no(print(*state, SCORES).text, "make sheet");
}

static void findings_are_counted_once_and_a_missing_part_not_at_all(void **state) {
    sample_leak(*state, sample_add(*state, "ann"));
    struct printed printed = print(*state, FINDINGS);
    assert_int_equal(printed.tally.findings, 1);
    assert_int_equal(printed.tally.unchecked, 0);
    assert_has(printed.text, "- ann\n    - part sort: Memory leak at hw1/Sort.c:3");
}

static void a_case_is_unchecked_only_by_a_tool_that_was_on(void **state) {
    struct case_result *cases = sample_sort(sample_add(*state, "ann"))->cases.items;
    cases[0].checks[1] = MEMORY_NOT_CHECKED;
    assert_int_equal(print(*state, FINDINGS).tally.unchecked, 1);
    ((struct sample *)*state)->work.thorough = false;
    assert_int_equal(print(*state, FINDINGS).tally.unchecked, 0);
    cases[1].checks[0] = MEMORY_NOT_CHECKED;
    assert_int_equal(print(*state, FINDINGS).tally.unchecked, 1);
}

static void failed_builds_and_unreadable_work_are_unchecked(void **state) {
    sample_unbuilt(*state, sample_add(*state, "ann"), PART_BUILD_FAILED);
    assert_int_equal(print(*state, FINDINGS).tally.unchecked, 2);
    sample_unreadable(*state, sample_add(*state, "bob"));
    assert_int_equal(print(*state, FINDINGS).tally.unchecked, 2 + 3);
    assert_has(print(*state, FINDINGS).text, "3 cases not checked: The archive is cut short.");
}

static void no_line_starts_with_a_students_text(void **state) {
    struct work *work = sample_add(*state, "::error::x");
    work->submission->name = HOSTILE;
    print(*state, REPORTS);
    sample_unreadable(*state, work);
    for (enum view view = SCORES; view <= REPORTS; view++) {
        const char *text = print(*state, view).text;
        assert_has(text, "::error::x");
        assert_has_no(text, "##[");
        assert_has_no(text, "\n<img");
        assert_has_no(text, "| ::");
        assert_has_no(text, "\n::");
        assert_has_no(text, "\033");
    }
}

static void runner_commands_are_disarmed(void **state) {
    struct sample *sample = *state;
    assert_string_equal(plain_disarm(sample->arena, "::a\n \t::b\n\u3000::c\nstd::cout ###[x]"),
                        "| ::a\n|  \t::b\n| \u3000::c\nstd::cout ### [x]");
}

static void a_regrade_says_what_moved(void **state) {
    struct work *work = sample_add(*state, "ann");
    assert_has(print(*state, REPORTS).text, "/hw1/: open index.html");
    assert_has_no(print(*state, REPORTS).text, "moved");
    sample_break_rule(*state, work);
    assert_has(print(*state, REPORTS).text, "- ann: 10 -> 8 (-2)\n");
}

static void colour_is_for_terminals_that_want_it(void **state) {
    (void)state;
    FILE *terminal = fdopen(posix_openpt(O_RDWR | O_NOCTTY), "w");
    assert_non_null(terminal);
    setenv("TERM", "xterm", 1);
    setenv("NO_COLOR", "", 1);
    assert_true(terminal_wants_colour(terminal));
    setenv("NO_COLOR", "1", 1);
    assert_false(terminal_wants_colour(terminal));
    unsetenv("NO_COLOR");
    setenv("TERM", "dumb", 1);
    assert_false(terminal_wants_colour(terminal));
    fclose(terminal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(columns_line_up_for_any_script),
        SAMPLE_TEST(attention_and_pending_marks_follow_the_table),
        SAMPLE_TEST(only_selected_works_are_shown),
        SAMPLE_TEST(references_are_called_references),
        SAMPLE_TEST(findings_are_counted_once_and_a_missing_part_not_at_all),
        SAMPLE_TEST(a_case_is_unchecked_only_by_a_tool_that_was_on),
        SAMPLE_TEST(failed_builds_and_unreadable_work_are_unchecked),
        SAMPLE_TEST(no_line_starts_with_a_students_text),
        SAMPLE_TEST(runner_commands_are_disarmed),
        SAMPLE_TEST(a_regrade_says_what_moved),
        SAMPLE_TEST(colour_is_for_terminals_that_want_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
