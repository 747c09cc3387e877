/* Filling in the platforms' sheets. Each expected sheet is the whole file. */
#include "../support/exports.h"
#include "../support/platform_sheets.h"

#include "platform/all.h"

#define BLANK(SHEET) SHEET("", "", "")

CLASSROOM_TEST(each_sheet_changes_only_in_its_grades) {
    static const char *const pairs[][2] = {
        {BLANK(MOODLE_SHEET), MOODLE_SHEET("19.5", "0", "")},
        {BLANK(GERMAN_MOODLE_SHEET), GERMAN_MOODLE_SHEET("\"19,5\"", "0", "")},
        {BLANK(CANVAS_SHEET), CANVAS_SHEET("19.5", "0", "")},
        {BLANK(SPANISH_CANVAS_SHEET), SPANISH_CANVAS_SHEET("19.5", "0", "")},
        {BLANK(SAKAI_SHEET), SAKAI_SHEET("19.5", "0", "")},
        {BLANK(SPANISH_SAKAI_SHEET), SPANISH_SAKAI_SHEET("19,5", "0", "")},
    };
    classroom_work(room, "ann", 4);
    classroom_work(room, "bob", 0);
    room->marks = "id,deduction\nann,0.5\n";
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(export_to(room, pairs[i][0]).sheet, pairs[i][1]);
    }
}

CLASSROOM_TEST(withheld_and_pending_marks_are_listed_and_never_zero) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_work(room, "ann", 4);
    classroom_work(room, "bob", 0)->units.items[0].result.status = PART_GRADER_ERROR;
    struct exported exported = export_with(room, BLANK(MOODLE_SHEET), NULL,
                                           (struct fill_choices){.missing_as_zero = true});
    assert_string_equal(exported.sheet, MOODLE_SHEET("", "", "0"));
    assert_has(exported.notices, "withheld\n  bob: sum: The grader failed");
    assert_has(exported.notices, "ann: 20 so far, 5 to give");
    assert_has(exported.notices, "out of 25 and are not scaled; the sheet's are out of 20");
    assert_string_equal(exported.paths, "");
}

CLASSROOM_TEST(automatic_marks_go_alone) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_work(room, "ann", 3);
    classroom_work(room, "bob", 2);
    classroom_work(room, "cy", 0)->units.items[0].result.status = PART_GRADER_ERROR;
    room->marks = "id,deduction,override\nann,2\nbob,,19\ncy,,7\n";
    struct exported exported =
        export_with(room, BLANK(MOODLE_SHEET), NULL, (struct fill_choices){.automatic = true});
    assert_string_equal(exported.sheet, MOODLE_SHEET("15", "10", ""));
    assert_has(exported.notices, "not the override\n  bob: 19");
    assert_has(exported.notices, "cy: has an override, and no automatic mark");
    assert_has(content_of(&exported, 0), "15 / 20");
}

CLASSROOM_TEST(a_mark_above_the_maximum_is_listed_or_clamped) {
    classroom_part(room, "bonus", 4, 4)->extra_credit = true;
    classroom_work(room, "ann", 4);
    struct exported exported = export_to(room, BLANK(MOODLE_SHEET));
    assert_string_equal(exported.sheet, MOODLE_SHEET("24", "", ""));
    assert_has(exported.notices, "Moodle skips (see --clamp)\n  ann: 24 of 20");
    exported = export_with(room, BLANK(CANVAS_SHEET), NULL, (struct fill_choices){.clamp = true});
    assert_string_equal(exported.sheet, CANVAS_SHEET("20", "", ""));
}

CLASSROOM_TEST(work_with_no_row_of_its_own_is_listed_and_stops_zeros) {
    classroom_work(room, "bob", 1);
    classroom_work(room, "bob", 2);
    classroom_work(room, "hw", 3)->submission->unnamed = true;
    classroom_work(room, "zed", 4);
    struct exported exported = export_to(room, BLANK(SAKAI_SHEET));
    assert_string_equal(exported.sheet, BLANK(SAKAI_SHEET));
    assert_has(exported.notices, "bob: 5, from bob\n  bob: 10, from bob");
    assert_has(exported.notices, "names no student\n  hw: 15");
    assert_has(exported.notices, "not in the sheet\n  zed: 20");
    assert_refused(
        export_with(room, BLANK(SAKAI_SHEET), NULL, (struct fill_choices){.missing_as_zero = true}),
        "whose work is here");
}

CLASSROOM_TEST(a_zero_spares_a_grade_and_work_that_the_download_lacks) {
    classroom_work(room, "ann", 4);
    struct exported exported = export_with(room, MOODLE_SHEET("3.00", "", "7.00"), NULL,
                                           (struct fill_choices){.missing_as_zero = true});
    assert_string_equal(exported.sheet, MOODLE_SHEET("20", "", "7.00"));
    assert_has(exported.notices, "11 (Ann Lee): 3.00 is now 20");
    assert_has(exported.notices, "12 (Bob Ray): but the sheet has a hand-in time");
}

CLASSROOM_TEST(only_canvas_can_be_told_of_an_excusal) {
    room->roster = "ann\n";
    room->marks = "id,excused\nann,yes\n";
    struct fill_choices zeros = {.missing_as_zero = true};
    assert_string_equal(export_with(room, BLANK(CANVAS_SHEET), NULL, zeros).sheet,
                        CANVAS_SHEET("EX", "0", "0"));
    assert_string_equal(export_with(room, BLANK(SAKAI_SHEET), NULL, zeros).sheet,
                        SAKAI_SHEET("", "", "0"));
}

CLASSROOM_TEST(locked_grades_and_marks_that_need_attention_are_listed) {
    note_add(room->arena, &classroom_work(room, "ann", 4)->submission->notes, NOTE_ATTENTION,
             "Two candidates.");
    const char *sheet = text_replace(room->arena, BLANK(MOODLE_SHEET), "Yes", "No");
    assert_has(export_to(room, sheet).notices, "locked on the platform\n  ann\n");
    assert_has(export_to(room, sheet).notices, "needs attention\n  ann: Two candidates.");
}

CLASSROOM_TEST(canvas_asks_for_the_column_when_no_title_fits) {
    classroom_work(room, "ann", 4);
    room->assignment.title = "Something else";
    assert_refused(export_to(room, BLANK(CANVAS_SHEET)), "\n  Quiz (501)\n  Homework One (502)");
    static const char *const names[] = {"502", "homework one", "Homework One (502)"};
    struct fill_choices none = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(export_with(room, BLANK(CANVAS_SHEET), names[i], none).sheet,
                            CANVAS_SHEET("20", "", ""));
    }
    assert_refused(export_with(room, BLANK(CANVAS_SHEET), "Current Score", none), "exactly one");
}

CLASSROOM_TEST(other_sheets_and_scales_are_refused) {
    assert_refused(export_to(room, "id,name,grade\nann,Ann,\n"), "is not a Moodle");
    assert_refused(
        export_to(room, text_replace(room->arena, BLANK(MOODLE_SHEET), "20.00", "\"Fail\nPass\"")),
        "grade type");
}

CLASSROOM_TEST(lateness_in_the_worksheet_is_not_passed_over) {
    classroom_deadline(room);
    classroom_work(room, "bob", 4);
    assert_refused(export_to(room, BLANK(MOODLE_SHEET)), "--roster");
    room->roster = BLANK(MOODLE_SHEET);
    assert_string_equal(export_to(room, BLANK(MOODLE_SHEET)).sheet, MOODLE_SHEET("", "10", ""));

    const char *later = text_replace(room->arena, room->roster, "Saturday, 16", "Sunday, 17");
    const char *too_late = text_replace(room->arena, room->roster, "Saturday, 16", "Saturday, 23");
    const char *extended =
        text_replace(room->arena, room->roster, "bob@example.edu,Submitted",
                     "bob@example.edu,Extension granted until: 20 January 2027 11:59 PM");
    assert_true(export_to(room, later).done);
    assert_refused(export_to(room, too_late), "time or due date for bob");
    assert_refused(export_to(room, extended), "time or due date for bob");
    room->marks = "id,handed in\nbob,2027-01-16 00:03\n";
    assert_true(export_to(room, too_late).done);
    room->marks = NULL;
    room->roster = extended;
    assert_string_equal(export_to(room, BLANK(CANVAS_SHEET)).sheet, CANVAS_SHEET("", "20", ""));
}

CLASSROOM_TEST(entries_that_reach_no_work_need_attention_and_stop_a_zero) {
    struct fill_choices zeros = {.missing_as_zero = true};
    classroom_item(room, "report", MANUAL_MARKS, 8);
    classroom_work(room, "ann", 4);
    room->roster = "ann\nbob\ncy\n";
    room->groups = "red,ann,bob\n";
    room->marks = "id,deduction,report\nred,10,\nann,,0\ncy,,8\n";
    struct exported exported = export_with(room, BLANK(CANVAS_SHEET), NULL, zeros);
    assert_string_equal(exported.sheet, CANVAS_SHEET("20", "", ""));
    assert_has(exported.notices, "ann: The entries for the team 'red' do not count");
    assert_has(exported.notices, "bob: A person has marked this student's team, but no work");
    assert_has(exported.notices, "cy: A person has marked this student, but no work");
    room->marks = "id,report,reviewed\n(default),8,\nbob,0,\ncy,8,yes\n";
    assert_string_equal(export_with(room, BLANK(CANVAS_SHEET), NULL, zeros).sheet,
                        CANVAS_SHEET("28", "0", "0"));
}

CLASSROOM_TEST(moodle_folders_keep_the_id_after_the_first_underscore) {
    struct submission *ann = classroom_work(room, "11", 4)->submission;
    struct submission *bob = classroom_work(room, "12", 4)->submission;
    ann->platform = bob->platform = &moodle_platform;
    ann->platform_folder = "Ann Lee_11_assignsubmission_file";
    bob->platform_folder = "Bob_13_x_12_assignsubmission_file";
    const char *sheet = text_replace(room->arena, BLANK(MOODLE_SHEET), "Bob Ray", "../Bob_13_x");
    assert_string_equal(export_to(room, sheet).paths,
                        "Ann Lee_11_assignsubmission_file/feedback.html\n"
                        "..-Bob-13-x_12_assignsubmission_file_/feedback.html\n");
}

CLASSROOM_TEST(sakais_zip_has_the_sheet_and_escaped_comments) {
    classroom_work(room, "ann", 4);
    room->marks = "id,comment\nann,<script>\n";
    struct exported exported = export_to(room, BLANK(SPANISH_SAKAI_SHEET));
    assert_string_equal(exported.paths,
                        "Tarea 1-2/grades.csv\nTarea 1-2/Lee, Ann(ann)/comments.txt\n"
                        "Tarea 1-2/Lee, Ann(ann)/Feedback Attachment(s)/feedback.html\n");
    assert_string_equal(content_of(&exported, 0), exported.sheet);
    assert_has(content_of(&exported, 1), "&lt;script");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(each_sheet_changes_only_in_its_grades),
        IN_CLASSROOM(withheld_and_pending_marks_are_listed_and_never_zero),
        IN_CLASSROOM(automatic_marks_go_alone),
        IN_CLASSROOM(a_mark_above_the_maximum_is_listed_or_clamped),
        IN_CLASSROOM(work_with_no_row_of_its_own_is_listed_and_stops_zeros),
        IN_CLASSROOM(a_zero_spares_a_grade_and_work_that_the_download_lacks),
        IN_CLASSROOM(only_canvas_can_be_told_of_an_excusal),
        IN_CLASSROOM(locked_grades_and_marks_that_need_attention_are_listed),
        IN_CLASSROOM(canvas_asks_for_the_column_when_no_title_fits),
        IN_CLASSROOM(other_sheets_and_scales_are_refused),
        IN_CLASSROOM(lateness_in_the_worksheet_is_not_passed_over),
        IN_CLASSROOM(entries_that_reach_no_work_need_attention_and_stop_a_zero),
        IN_CLASSROOM(moodle_folders_keep_the_id_after_the_first_underscore),
        IN_CLASSROOM(sakais_zip_has_the_sheet_and_escaped_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
