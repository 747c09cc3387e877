/* From results and the rubric to a mark. */
#include "../support/check_named.h"
#include "../support/classroom.h"

static struct part *sum(struct classroom *room) {
    return &room->assignment.parts.items[0];
}

static struct part_result *result_of(struct work *work) {
    return &work->units.items[0].result;
}

/* Gives "ann" full case marks, and the part's one rule this outcome. */
static struct part_result *with_rule(struct classroom *room, struct rule rule,
                                     enum rule_outcome outcome) {
    rule.name = "tidy";
    rule.priced |= rule.marks + rule.cost > 0;
    rule.check = rule.check ? rule.check : check_named("recursion");
    VEC_PUSH(room->arena, &sum(room)->rules, rule);
    struct part_result *result = result_of(classroom_work(room, "ann", 4));
    result->rules.items[0].outcome = outcome;
    return result;
}

static void add_finding(struct classroom *room, struct part_result *result, enum finding_kind kind,
                        int line) {
    VEC_PUSH(room->arena, &result->cases.items[line % 4].findings,
             (struct finding){.kind = kind, .place = {"sum.c", line}, .message = "bad"});
}

static void leave_unchecked(struct part_result *result) {
    VEC_EACH (run, &result->cases) {
        run->checks[0] = MEMORY_NOT_CHECKED;
        run->leaks_checked = false;
    }
}

static const struct student_mark *expect(struct classroom *room, enum mark_status status,
                                         double score) {
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_string_equal(mark_status_names[ann->status], mark_status_names[status]);
    assert_true(ann->known);
    assert_mark(ann->score, score);
    return ann;
}

static const struct student_mark *expect_withheld(struct classroom *room, const char *note) {
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_int_equal(ann->status, MARK_NEEDS_ATTENTION);
    assert_false(ann->known || ann->automatic_known);
    assert_noted(ann, NOTE_WITHHOLDS, note);
    return ann;
}

CLASSROOM_TEST(cases_share_the_marks_by_weight_and_by_the_checkers_share) {
    sum(room)->cases.items[0].weight = 5;
    result_of(classroom_work(room, "ann", 1))->cases.items[3].share = 0.5;
    const struct student_mark *ann = expect(room, MARK_GRADED, 12.5 + 1.25);
    assert_mark(ann->max_score, 20);
    assert_mark(ann->parts.items[0].cases.items[3].max_score, 2.5);
}

CLASSROOM_TEST(any_number_of_cases_adds_up_to_whole_marks) {
    room->assignment.policy.round_to = 1;
    for (size_t cases = 1; cases <= 60; cases++) {
        room->assignment.parts.count = room->work.works.count = 0;
        room->assignment.policy.rounding = cases % 2 ? ROUND_UP : ROUND_DOWN;
        classroom_part(room, "sum", 20, cases);
        classroom_work(room, "ann", cases);
        const struct student_mark *ann = expect(room, MARK_GRADED, 20);
        assert_mark(ann->parts.items[0].score, 20);
        assert_int_equal(ann->adjustments.count, 0);
    }
}

CLASSROOM_TEST(extra_credit_goes_above_the_maximum) {
    classroom_part(room, "bonus", 8, 4)->extra_credit = true;
    classroom_work(room, "ann", 4);
    assert_mark(expect(room, MARK_GRADED, 28)->max_score, 20);
}

CLASSROOM_TEST(a_kept_rule_earns_its_marks) {
    with_rule(room, (struct rule){.marks = 3}, RULE_KEPT);
    assert_mark(expect(room, MARK_GRADED, 23)->max_score, 23);
}

CLASSROOM_TEST(a_broken_priced_rule_costs_and_needs_nobody) {
    with_rule(room, (struct rule){.cost = 3}, RULE_BROKEN);
    assert_noted(expect(room, MARK_GRADED, 17), NOTE_INFO, "sum: The rule 'tidy' is broken");
}

CLASSROOM_TEST(a_part_never_goes_below_zero) {
    classroom_part(room, "other", 8, 4);
    with_rule(room, (struct rule){.cost = 99}, RULE_BROKEN);
    expect(room, MARK_GRADED, 8);
}

CLASSROOM_TEST(a_broken_unpriced_rule_needs_attention) {
    with_rule(room, (struct rule){.check = check_named("forbidden-calls")}, RULE_BROKEN);
    expect(room, MARK_NEEDS_ATTENTION, 20);
}

CLASSROOM_TEST(a_broken_unpriced_layout_rule_is_only_a_note) {
    VEC_PUSH(room->arena, &room->assignment.rules,
             (struct rule){.name = "layout", .check = check_named("only-files")});
    classroom_work(room, "ann", 4)->rules.items[0].outcome = RULE_BROKEN;
    assert_noted(expect(room, MARK_GRADED, 20), NOTE_INFO, "'layout' is broken");
}

CLASSROOM_TEST(an_unknown_rule_with_marks_withholds) {
    with_rule(room, (struct rule){.marks = 3}, RULE_UNKNOWN);
    assert_false(expect_withheld(room, "could not be checked")->parts.items[0].known);
}

CLASSROOM_TEST(an_unknown_rule_of_a_part_that_did_not_build_earns_nothing) {
    struct part_result *result = with_rule(room, (struct rule){.marks = 3}, RULE_UNKNOWN);
    *result = result_without_runs(room->arena, sum(room), PART_BUILD_FAILED, VERDICT_NOT_RUN);
    expect(room, MARK_GRADED, 0);
    /* This one could have been met without a build. */
    sum(room)->rules.items[0].check = check_named("required-classes");
    assert_false(classroom_mark(room, "ann")->parts.items[0].known);
}

CLASSROOM_TEST(an_unknown_rule_needs_attention_unless_it_is_free) {
    with_rule(room, (struct rule){.cost = 3}, RULE_UNKNOWN);
    expect(room, MARK_NEEDS_ATTENTION, 20);
    sum(room)->rules.items[0].cost = 0;
    expect(room, MARK_GRADED, 20);
    sum(room)->rules.items[0].priced = false;
    expect(room, MARK_NEEDS_ATTENTION, 20);
}

static struct part_result *with_no_leaks_rule(struct classroom *room) {
    return with_rule(room,
                     (struct rule){.check = check_named("no-findings"),
                                   .marks = 5,
                                   .names = STRINGS(room->arena, "leak"),
                                   .needs = STRINGS(room->arena, "c1")},
                     RULE_UNKNOWN);
}

CLASSROOM_TEST(no_findings_looks_only_at_the_named_kinds) {
    struct part_result *result = with_no_leaks_rule(room);
    add_finding(room, result, FINDING_UNINITIALISED, 3);
    expect(room, MARK_GRADED, 25);
    add_finding(room, result, FINDING_LEAK, 7);
    const struct rule_result *rule =
        expect(room, MARK_GRADED, 20)->parts.items->rules.items->result;
    assert_int_equal(rule->outcome, RULE_BROKEN);
    assert_int_equal(rule->breaches.items[0].place.line, 7);
}

CLASSROOM_TEST(cases_pass_flags_a_failure_of_its_cases_and_nothing_else) {
    struct rule rule = {.check = check_named("cases-pass"), .needs = STRINGS(room->arena, "c1")};
    struct part_result *result = with_rule(room, rule, RULE_UNKNOWN);
    add_finding(room, result, FINDING_LEAK, 7);
    result->cases.items[0] = (struct case_result){.name = "c0", .verdict = VERDICT_CRASHED};
    expect(room, MARK_GRADED, 15);
    result->cases.items[1] = (struct case_result){.name = "c1", .verdict = VERDICT_CRASHED};
    expect(room, MARK_NEEDS_ATTENTION, 10);
}

CLASSROOM_TEST(no_findings_needs_its_cases_to_pass) {
    struct case_result *runs = with_no_leaks_rule(room)->cases.items;
    runs[0] = (struct case_result){.name = "c0", .verdict = VERDICT_CRASHED};
    expect(room, MARK_GRADED, 20);
    runs[1] = (struct case_result){.name = "c1", .verdict = VERDICT_CRASHED};
    expect(room, MARK_GRADED, 10);
}

CLASSROOM_TEST(no_findings_is_unknown_when_nothing_was_checked) {
    leave_unchecked(with_no_leaks_rule(room));
    expect_withheld(room, "'tidy' carries marks");
}

CLASSROOM_TEST(a_kind_of_finding_costs_once) {
    sum(room)->finding_costs[FINDING_LEAK] = 2;
    sum(room)->finding_costs[FINDING_BAD_FREE] = 7;
    struct part_result *result = result_of(classroom_work(room, "ann", 4));
    add_finding(room, result, FINDING_LEAK, 1);
    add_finding(room, result, FINDING_LEAK, 2);
    assert_int_equal(expect(room, MARK_GRADED, 18)->parts.items[0].findings.count, 2);
}

CLASSROOM_TEST(costly_findings_that_could_not_be_looked_for_need_attention) {
    sum(room)->finding_costs[FINDING_LEAK] = 2;
    leave_unchecked(result_of(classroom_work(room, "ann", 4)));
    expect(room, MARK_NEEDS_ATTENTION, 20);
}

CLASSROOM_TEST(a_quick_pass_is_noted_only_where_findings_cost) {
    room->work.thorough = false;
    classroom_work(room, "ann", 4);
    assert_int_equal(expect(room, MARK_GRADED, 20)->notes.count, 0);
    sum(room)->finding_costs[FINDING_LEAK] = 2;
    assert_noted(expect(room, MARK_GRADED, 20), NOTE_INFO, "quick pass");
}

CLASSROOM_TEST(a_grader_error_withholds_until_a_person_overrides) {
    result_of(classroom_work(room, "ann", 3))->cases.items[3].verdict = VERDICT_GRADER_ERROR;
    expect_withheld(room, "sum: The grader failed");
    room->marks = "id,reviewed\nann,yes\n";
    expect_withheld(room, "sum: The grader failed");
    room->marks = "id,override\nann,17\n";
    assert_false(expect(room, MARK_GRADED, 17)->automatic_known);
}

CLASSROOM_TEST(a_note_from_intake_can_withhold) {
    note_add(room->arena, &classroom_work(room, "ann", 0)->submission->notes, NOTE_WITHHOLDS,
             "The archive is cut short.");
    expect_withheld(room, "cut short");
}

CLASSROOM_TEST(work_that_a_narrowed_run_left_out_is_not_called_missing) {
    room->roster = "id\nann\nbob\n";
    classroom_work(room, "ann", 4);
    classroom_work(room, "bob", 4)->units.items[0].marked = false;
    expect(room, MARK_GRADED, 20);
    assert_int_equal(room->gradebook.students.count, 1);
}

CLASSROOM_TEST(work_that_fits_no_assignment_is_listed_with_no_score) {
    room->assignment.parts.count = 0;
    classroom_work(room, "ann", 0);
    expect_withheld(room, "fits no assignment");
}

CLASSROOM_TEST(partly_marked_work_has_no_total) {
    classroom_part(room, "other", 8, 4);
    classroom_work(room, "ann", 4)->units.items[1].marked = false;
    const struct student_mark *ann = expect_withheld(room, "left out: other");
    assert_int_equal(ann->parts.count, 1);
    assert_mark(ann->parts.items[0].score, 20);
}

CLASSROOM_TEST(only_marks_are_pending_and_they_leave_the_status_alone) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_item(room, "layout", MANUAL_DEDUCTION, 4);
    classroom_item(room, "readme", MANUAL_QUESTION, 1);
    classroom_work(room, "ann", 4);
    const struct student_mark *ann = expect(room, MARK_GRADED, 20);
    assert_mark(ann->pending, 5);
    assert_mark(ann->max_score, 25);
    room->marks = "id,style,layout,readme\nann,4.5,2,no\n";
    ann = expect(room, MARK_GRADED, 21.5);
    assert_mark(ann->pending, 0);
    assert_mark(ann->automatic, 20);
}

CLASSROOM_TEST(own_cell_beats_class_default_beats_rubric_default) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    room->assignment.manual.items[0].has_default = true;
    room->assignment.manual.items[0].default_marks = 5;
    classroom_work(room, "ann", 4);
    expect(room, MARK_GRADED, 25);
    room->marks = "id,style\n(default),3\nann,\n";
    expect(room, MARK_GRADED, 23);
    room->marks = "id,style\n(default),3\nann,0\n";
    expect(room, MARK_GRADED, 20);
}

static void hand_in(struct work *work, const char *time) {
    work->submission->has_time = true;
    work->submission->handed_in = classroom_time(time);
}

CLASSROOM_TEST(the_order_is_deductions_lateness_cap_rounding) {
    classroom_deadline(room);
    struct policy *policy = &room->assignment.policy;
    policy->has_cap = true;
    policy->cap = 8.4;
    policy->round_to = 1;
    hand_in(classroom_work(room, "ann", 4), "2027-01-16 09:00");
    room->marks = "id,deduction\nann,3\n";
    const adjustment_list *steps = &expect(room, MARK_GRADED, 8)->adjustments;
    static const struct adjustment expected[] = {
        {"deduction", -3, ""}, {"late", -8.5, ""}, {"cap", -0.1, ""}, {"rounding", -0.4, ""}};
    assert_int_equal(steps->count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(steps->items[i].kind, expected[i].kind);
        assert_mark(steps->items[i].change, expected[i].change);
    }
    assert_has(steps->items[1].reason, "9 hours 1 minute after the deadline");
}

CLASSROOM_TEST(deductions_stop_at_zero) {
    classroom_work(room, "ann", 1);
    room->marks = "id,deduction\nann,12\n";
    expect(room, MARK_GRADED, 0);
}

CLASSROOM_TEST(rounding_goes_the_rubrics_way_and_halves_go_up) {
    static const struct {
        enum rounding rounding;
        double step;
        const char *deduction;
        double score;
    } rows[] = {{ROUND_NEAREST, 0.5, "0.75", 19.5},    {ROUND_NEAREST, 0.1, "18.85", 1.2},
                {ROUND_NEAREST, 0.01, "18.995", 1.01}, {ROUND_UP, 1, "0.99", 20},
                {ROUND_DOWN, 0.1, "19.7", 0.3},        {ROUND_DOWN, 0.25, "0.01", 19.75}};
    classroom_work(room, "ann", 4);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        room->assignment.policy.rounding = rows[i].rounding;
        room->assignment.policy.round_to = rows[i].step;
        room->marks = arena_format(room->arena, "id,deduction\nann,%s\n", rows[i].deduction);
        expect(room, MARK_GRADED, rows[i].score);
    }
}

static void expect_at(struct classroom *room, const char *time, double score) {
    hand_in(&room->work.works.items[0], time);
    expect(room, MARK_GRADED, score);
}

CLASSROOM_TEST(late_steps_hold_to_the_second) {
    classroom_deadline(room);
    classroom_work(room, "ann", 4);
    expect_at(room, "2027-01-15 23:59:00", 20);
    expect_at(room, "2027-01-15 23:59:01", 10);
    expect_at(room, "2027-01-18 23:59:00", 10);
    expect_at(room, "2027-01-18 23:59:01", 0);
}

CLASSROOM_TEST(a_day_begun_counts_whole_once_grace_is_over) {
    classroom_deadline(room);
    room->assignment.policy.steps.count = 0;
    room->assignment.policy.percent_per_day = 30;
    room->assignment.policy.grace_s = 600;
    classroom_work(room, "ann", 4);
    expect_at(room, "2027-01-16 00:09:00", 20);
    expect_at(room, "2027-01-16 00:09:01", 14);
    expect_at(room, "2027-01-16 23:59:01", 8);
    expect_at(room, "2027-02-16 12:00", 0);
}

CLASSROOM_TEST(an_extension_is_days_a_duration_or_a_date) {
    static const char *const enough[] = {"2",      "\"1,6\"",    "37h",
                                         "2 days", "2027-01-17", "17/01/2027 12:00"};
    static const char *const too_little[] = {"0", "1.5", "36 hours", "2027-01-17 11:59"};
    classroom_deadline(room);
    hand_in(classroom_work(room, "ann", 4), "2027-01-17 12:00");
    for (size_t i = 0; i < COUNT_OF(enough); i++) {
        room->marks = arena_format(room->arena, "id,extension\nann,%s\n", enough[i]);
        expect(room, MARK_GRADED, 20);
    }
    for (size_t i = 0; i < COUNT_OF(too_little); i++) {
        room->marks = arena_format(room->arena, "id,extension\n(default),%s\n", too_little[i]);
        expect(room, MARK_GRADED, 10);
    }
}

CLASSROOM_TEST(an_unknown_time_is_a_note) {
    classroom_deadline(room);
    classroom_work(room, "ann", 4);
    assert_noted(expect(room, MARK_GRADED, 20), NOTE_INFO, "time is unknown");
}

CLASSROOM_TEST(late_with_no_time_needs_attention_where_lateness_costs) {
    classroom_work(room, "ann", 4)->submission->said_late = true;
    assert_noted(expect(room, MARK_NEEDS_ATTENTION, 20), NOTE_ATTENTION, "no late policy");
    classroom_deadline(room);
    assert_noted(expect(room, MARK_NEEDS_ATTENTION, 20), NOTE_ATTENTION, "'handed in'");
    room->marks = "id,handed in\nann,2027-01-16 08:00\n";
    expect(room, MARK_GRADED, 10);
}

CLASSROOM_TEST(the_sheets_time_beats_the_platforms) {
    classroom_deadline(room);
    hand_in(classroom_work(room, "ann", 4), "2027-01-17 12:00");
    room->marks = "id,handed in\nann,15 Jan 2027 8:00 pm\n";
    expect(room, MARK_GRADED, 20);
}

CLASSROOM_TEST(a_day_with_no_time_needs_attention_only_if_the_time_decides) {
    classroom_deadline(room);
    classroom_work(room, "ann", 4);
    room->marks = "id,handed in\nann,2027-01-17\n";
    expect(room, MARK_GRADED, 10);
    room->marks = "id,handed in\nann,2027-01-15\n";
    expect(room, MARK_NEEDS_ATTENTION, 10);
}

CLASSROOM_TEST(an_override_is_final) {
    classroom_deadline(room);
    classroom_item(room, "style", MANUAL_MARKS, 5);
    hand_in(classroom_work(room, "ann", 4), "2027-01-17 12:00");
    room->marks = "id,override,comment\nann,22.5,\"Good,\r\nbut late\"\n";
    const struct student_mark *ann = expect(room, MARK_GRADED, 22.5);
    assert_mark(ann->pending, 0);
    assert_mark(ann->automatic, 10);
    assert_mark(VEC_LAST(&ann->adjustments)->change, 12.5);
    assert_string_equal(ann->comment, "Good,\nbut late");
}

CLASSROOM_TEST(reviewed_clears_attention_for_that_source_alone) {
    with_rule(room, (struct rule){.check = check_named("forbidden-calls")}, RULE_BROKEN);
    room->marks = "id,reviewed,deduction\nann,x,2\n";
    expect(room, MARK_GRADED, 18);
    room->marks = "id,reviewed,deduction,source\nann,x,2,src-0123456789\n";
    assert_noted(expect(room, MARK_NEEDS_ATTENTION, 18), NOTE_INFO, "source has changed");
}

CLASSROOM_TEST(the_excused_have_no_score) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_work(room, "ann", 2);
    room->marks = "id,excused\nann,EX\n";
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_int_equal(ann->status, MARK_EXCUSED);
    assert_false(ann->known || ann->automatic_known || ann->pending > 0);
    room->marks = "id,excused\nann,FALSE\n";
    expect(room, MARK_GRADED, 10);
}

CLASSROOM_TEST(references_take_no_sheet_roster_or_lateness) {
    classroom_deadline(room);
    room->work.references = true;
    hand_in(classroom_work(room, "ann", 4), "2027-03-01 12:00");
    room->marks = "id,deduction\n(default),3\nnobody,1\n";
    room->roster = "id\nbob\n";
    assert_int_equal(expect(room, MARK_GRADED, 20)->notes.count, 0);
    assert_int_equal(room->gradebook.students.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(cases_share_the_marks_by_weight_and_by_the_checkers_share),
        IN_CLASSROOM(any_number_of_cases_adds_up_to_whole_marks),
        IN_CLASSROOM(extra_credit_goes_above_the_maximum),
        IN_CLASSROOM(a_kept_rule_earns_its_marks),
        IN_CLASSROOM(a_broken_priced_rule_costs_and_needs_nobody),
        IN_CLASSROOM(a_part_never_goes_below_zero),
        IN_CLASSROOM(a_broken_unpriced_rule_needs_attention),
        IN_CLASSROOM(a_broken_unpriced_layout_rule_is_only_a_note),
        IN_CLASSROOM(an_unknown_rule_with_marks_withholds),
        IN_CLASSROOM(an_unknown_rule_of_a_part_that_did_not_build_earns_nothing),
        IN_CLASSROOM(an_unknown_rule_needs_attention_unless_it_is_free),
        IN_CLASSROOM(no_findings_looks_only_at_the_named_kinds),
        IN_CLASSROOM(cases_pass_flags_a_failure_of_its_cases_and_nothing_else),
        IN_CLASSROOM(no_findings_needs_its_cases_to_pass),
        IN_CLASSROOM(no_findings_is_unknown_when_nothing_was_checked),
        IN_CLASSROOM(a_kind_of_finding_costs_once),
        IN_CLASSROOM(costly_findings_that_could_not_be_looked_for_need_attention),
        IN_CLASSROOM(a_quick_pass_is_noted_only_where_findings_cost),
        IN_CLASSROOM(a_grader_error_withholds_until_a_person_overrides),
        IN_CLASSROOM(a_note_from_intake_can_withhold),
        IN_CLASSROOM(work_that_a_narrowed_run_left_out_is_not_called_missing),
        IN_CLASSROOM(work_that_fits_no_assignment_is_listed_with_no_score),
        IN_CLASSROOM(partly_marked_work_has_no_total),
        IN_CLASSROOM(only_marks_are_pending_and_they_leave_the_status_alone),
        IN_CLASSROOM(own_cell_beats_class_default_beats_rubric_default),
        IN_CLASSROOM(the_order_is_deductions_lateness_cap_rounding),
        IN_CLASSROOM(deductions_stop_at_zero),
        IN_CLASSROOM(rounding_goes_the_rubrics_way_and_halves_go_up),
        IN_CLASSROOM(late_steps_hold_to_the_second),
        IN_CLASSROOM(a_day_begun_counts_whole_once_grace_is_over),
        IN_CLASSROOM(an_extension_is_days_a_duration_or_a_date),
        IN_CLASSROOM(an_unknown_time_is_a_note),
        IN_CLASSROOM(late_with_no_time_needs_attention_where_lateness_costs),
        IN_CLASSROOM(the_sheets_time_beats_the_platforms),
        IN_CLASSROOM(a_day_with_no_time_needs_attention_only_if_the_time_decides),
        IN_CLASSROOM(an_override_is_final),
        IN_CLASSROOM(reviewed_clears_attention_for_that_source_alone),
        IN_CLASSROOM(the_excused_have_no_score),
        IN_CLASSROOM(references_take_no_sheet_roster_or_lateness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
