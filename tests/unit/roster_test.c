/* Rosters and groups: who is in the gradebook, and with whose work. */
#include "../support/classroom.h"
#include "../support/platform_sheets.h"

#include "platform/all.h"
#include "score/people.h"
#include "sheets/months.h"

static struct submission *from(struct classroom *room, const struct platform *platform,
                               const char *id) {
    struct submission *submission = classroom_work(room, id, 4)->submission;
    submission->platform = platform;
    return submission;
}

CLASSROOM_TEST(the_absent_are_listed_with_no_score) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    room->marks = "id,style\n(default),5\n";
    room->roster = "id,name\nbob,Bob Ray\nann,Ann Lee\n";
    classroom_work(room, "ann", 4);
    const struct student_mark *bob = classroom_mark(room, "bob");
    assert_int_equal(bob->status, MARK_NOT_SUBMITTED);
    assert_false(bob->known || bob->work || bob->pending > 0);
    assert_string_equal(room->gradebook.students.items[0].name, "Ann Lee");
}

CLASSROOM_TEST(a_student_whom_the_platform_lists_with_no_file_is_absent) {
    struct submission *submission = from(room, &sakai_platform, "ann");
    submission->nothing_given = true;
    note_add(room->arena, &submission->notes, NOTE_WITHHOLDS, "The submission is empty.");
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_int_equal(ann->status, MARK_NOT_SUBMITTED);
    assert_false(ann->known || ann->work);
}

CLASSROOM_TEST(work_from_off_the_roster_needs_attention_even_when_overridden) {
    room->roster = "bob\n";
    room->marks = "id,override\nann,3\n";
    classroom_work(room, "ann", 4);
    assert_noted(classroom_mark(room, "ann"), NOTE_ATTENTION, "not on the roster");
}

CLASSROOM_TEST(plain_rosters_agree) {
    static const char *const rosters[] = {
        "007,Ann Lee\n",
        "7;Ann Lee",
        "id,name\n---,---\n7,Ann Lee\n",
        "Class list, autumn\n\nName;STUDENT_ID\n;\nAnn Lee;'007\n",
        "Last name\tFirst name\tID\r\nLee\tAnn\t=\"007\"\r\n",
        "id,name\n7.0,Ann Lee\n7.0,Ann Lee\nid,name\n",
        "Email,Full name\n007@example.edu,Ann Lee\n",
    };
    classroom_work(room, "007", 4);
    for (size_t i = 0; i < COUNT_OF(rosters); i++) {
        room->roster = rosters[i];
        const struct student_mark *ann = classroom_mark(room, "007");
        assert_int_equal(ann->status, MARK_GRADED);
        assert_string_equal(ann->name, "Ann Lee");
        assert_int_equal(room->gradebook.students.count, 1);
    }
}

CLASSROOM_TEST(a_plain_roster_with_many_columns_is_no_platforms) {
    room->roster = "id,name,tutor,lab,seat,year,mode,enrolled\n"
                   "s11,Ann,Kim,A,,2,full,2026-09-01\ns12,Bob,Kim,A,,2,full,2026-09-02\n";
    assert_int_equal(classroom_mark(room, "s11")->status, MARK_NOT_SUBMITTED);
}

CLASSROOM_TEST(roster_mistakes_name_their_rows) {
    room->roster = "id,name\n3.04E+09,Ann\n,Bob\nx,Cy\nx,Di\n";
    classroom_refuses(room, "row 2: a spreadsheet has turned an id into the number '3.04E+09'");
    assert_has(room->error.message, "row 3: 'Bob' has no id");
    assert_has(room->error.message, "row 5: the id 'x' is another student's in row 4");
    room->roster = "id,name\n";
    classroom_refuses(room, "lists no students");
}

CLASSROOM_TEST(moodles_worksheet_gives_the_hand_in_time) {
    static const char *const sheets[] = {MOODLE_SHEET("", "", ""), GERMAN_MOODLE_SHEET("", "", "")};
    classroom_deadline(room);
    from(room, &moodle_platform, "11");
    from(room, &moodle_platform, "12");
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        room->roster = sheets[i];
        assert_mark(classroom_mark(room, "11")->score, 20);
        assert_mark(classroom_mark(room, "12")->score, 10);
        assert_string_equal(classroom_mark(room, "13")->name, "Cy Oh");
    }
}

CLASSROOM_TEST(an_ambiguous_time_in_the_worksheet_matters_only_with_a_deadline) {
    room->roster = text_replace(room->arena, MOODLE_SHEET("", "", ""), "Friday, 15 January 2027,",
                                "01/02/2027");
    assert_true(classroom_score(room));
    classroom_deadline(room);
    classroom_refuses(room, "roster.csv: row 2: '01/02/2027");
}

CLASSROOM_TEST(foreign_months_are_read_only_with_a_24_hour_time) {
    assert_string_equal(months_to_english(room->arena, "martes, 2 de marzo de 2027, 14:05"),
                        "2 march 2027 14:05");
    assert_string_equal(months_to_english(room->arena, "2 de marzo de 2027, 2:05 p. m."),
                        "2 de marzo de 2027, 2:05 p. m.");
}

CLASSROOM_TEST(a_platforms_id_is_never_taken_for_a_student_number) {
    room->roster = CANVAS_SHEET("", "", "");
    struct submission *submission = from(room, &canvas_platform, "11");
    assert_string_equal(classroom_mark(room, "11")->name, "Lee, Ann");
    submission->platform = NULL;
    assert_noted(classroom_mark(room, "11"), NOTE_ATTENTION, "more than one student");
    submission->platform = &moodle_platform;
    assert_noted(classroom_mark(room, "11"), NOTE_ATTENTION, "not on the roster");
}

CLASSROOM_TEST(a_row_follows_a_student_who_hands_in_under_another_id) {
    room->roster = CANVAS_SHEET("", "", "");
    room->marks = "id,deduction\n13,2\n";
    classroom_work(room, "CY", 4);
    assert_mark(classroom_mark(room, "CY")->score, 18);
    assert_int_equal(room->gradebook.students.count, 3);
}

CLASSROOM_TEST(two_submissions_by_one_student_both_need_attention) {
    room->roster = CANVAS_SHEET("", "", "");
    classroom_work(room, "13", 4);
    classroom_work(room, "cy", 2);
    assert_noted(classroom_mark(room, "13"), NOTE_ATTENTION, "more than one submission");
    assert_noted(classroom_mark(room, "cy"), NOTE_ATTENTION, "more than one submission");
}

CLASSROOM_TEST(a_markers_share_has_all_of_a_students_work_and_a_teams_members) {
    classroom_work(room, "ann", 4);
    classroom_work(room, "ann", 3);
    classroom_work(room, "red", 4);
    classroom_work(room, "zed", 4);
    room->groups = "red,bob,cy\n";
    room->pats_marks = "id,deduction\n(default),1\nann,\nred,\n";
    assert_mark(classroom_mark(room, "cy")->score, 19);
    assert_mark(classroom_mark(room, "zed")->score, 20);
    VEC_EACH (student, &room->gradebook.students) {
        assert_int_equal(text_equal(student->person->marker, "pat"),
                         !text_equal(student->id, "zed"));
    }
}

CLASSROOM_TEST(file_names_are_safe_and_distinct) {
    static const char *const ids[] = {"../x", "-rf", "Ann", "ann", "ann", "李", "王"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        classroom_work(room, ids[i], 4);
    }
    assert_string_equal(classroom_mark(room, "Ann")->file_name, "Ann");
    string_list seen = {0};
    VEC_EACH (student, &room->gradebook.students) {
        const char *name = text_lower(room->arena, student->file_name);
        assert_false(strings_contain(&seen, name) || name[0] == '.' || name[0] == '-');
        assert_string_equal(path_name(name), name);
        VEC_PUSH(room->arena, &seen, name);
    }
    assert_int_equal(seen.count, COUNT_OF(ids));
}

CLASSROOM_TEST(every_form_of_groups_file_gives_each_member_the_mark) {
    static const char *const files[] = {
        "team,member\nhw-red,ann\nhw-red,bob\nhw-red,bob\n",
        "hw-red,ann,bob\n",
        "cs101/hw-red,ann,bob\n",
        "Repository;Members\nHW-Red;ann, bob\n",
        "repo,members\nhttps://example.org/cs/hw-red.git,ann,bob\n",
        "Teams\n\nMember 1,Member 1 name,Member 2,Team\nann,Ann Lee,bob,hw-red\n",
        ("github_username,roster_identifier,student_repository_name,group_name\n"
         "a1,ann,hw-red,red\nb2,bob,hw-red,red\n"),
    };
    classroom_work(room, "hw-red", 3);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        room->groups = files[i];
        assert_mark(classroom_mark(room, "ann")->score, 15);
        assert_string_equal(classroom_mark(room, "bob")->team, "hw-red");
        assert_int_equal(room->gradebook.students.count, 2);
    }
}

CLASSROOM_TEST(a_remark_in_an_unheaded_cell_is_no_student) {
    static const char *const files[] = {
        "repository,members\nred,ab123,cd456,checked\n",
        "red,ab123,cd456,see mail of 3 May\n",
        "team,member\nred,a@x.edu,c@x.edu,late\n",
        "team,members\nred,ann,bob,asked for time\n",
        "team,members\nred,ann,bob,ok?\n",
    };
    classroom_work(room, "red", 4);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        room->groups = files[i];
        assert_true(classroom_score(room));
        assert_int_equal(room->gradebook.students.count, 2);
        assert_int_equal(room->sheets.notices.count, 1);
        assert_has(room->sheets.notices.items[0], "is not taken as a student");
    }
    room->groups = files[0];
    room->roster = "ab123\ncd456\nchecked\n";
    assert_mark(classroom_mark(room, "checked")->score, 20);
}

CLASSROOM_TEST(a_column_of_single_ids_is_not_split) {
    room->groups = "team,member\nred,\"Lee, Ann\"\n";
    assert_string_equal(classroom_mark(room, "Lee, Ann")->id, "Lee, Ann");
    assert_int_equal(room->gradebook.students.count, 1);
}

CLASSROOM_TEST(a_members_cell_beats_the_teams) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    room->groups = "red,ann,bob,cy\n";
    room->marks = "id,style,deduction,excused\nred,4,1,\nbob,,6,\ncy,,,yes\n";
    classroom_work(room, "red", 4);
    assert_mark(classroom_mark(room, "ann")->score, 23);
    assert_mark(classroom_mark(room, "bob")->score, 18);
    assert_int_equal(classroom_mark(room, "cy")->status, MARK_EXCUSED);
}

CLASSROOM_TEST(a_team_can_go_by_the_id_of_the_member_who_hands_in) {
    classroom_deadline(room);
    room->roster = MOODLE_SHEET("", "", "");
    room->groups = "12,Participant 12,cy\n";
    room->marks = "id,deduction\n12,2\n";
    from(room, &moodle_platform, "12");
    from(room, &moodle_platform, "13")->nothing_given = true;
    assert_mark(classroom_mark(room, "12")->score, 9);
    assert_mark(classroom_mark(room, "13")->score, 10);
    assert_int_equal(room->gradebook.students.count, 3);
}

CLASSROOM_TEST(a_team_with_no_work_is_absent) {
    room->groups = "red,ann,bob\n";
    assert_int_equal(classroom_mark(room, "bob")->status, MARK_NOT_SUBMITTED);
}

CLASSROOM_TEST(a_member_with_work_of_their_own_needs_attention) {
    room->groups = "red,ann,bob\n";
    classroom_work(room, "ann", 1);
    classroom_work(room, "red", 4);
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_NEEDS_ATTENTION);
    assert_int_equal(classroom_mark(room, "bob")->status, MARK_GRADED);
}

CLASSROOM_TEST(groups_mistakes_name_their_rows) {
    room->roster = "ann\nbob\n";
    room->groups = "team;member\nred;ann\nblue;ann\n;bob\nred;zed\nred;3,04E+09\n";
    classroom_refuses(room, "row 3: 'ann' is already in the team of row 2");
    assert_has(room->error.message, "row 4: 'bob' has no team");
    assert_has(room->error.message, "row 5: the id 'zed' fits no student");
    assert_has(room->error.message, "row 6: a spreadsheet has turned");
}

CLASSROOM_TEST(a_team_that_is_spelt_two_ways_is_refused) {
    static const char *const others[] = {"éq red", "Éq Red.", "Éq Ｒｅｄ", "Éq  Red",
                                         "Éq\u3000Red。"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        room->groups = arena_format(room->arena, "team,member\nÉq Red,ann\n%s,bob\n", others[i]);
        classroom_refuses(room, "is spelt almost like");
        assert_has(room->error.message, "'Éq Red'");
        assert_has(room->error.message, others[i]);
    }
    classroom_work(room, "t11", 4);
    room->groups = "team,member\nt1.1,ann\nt11,bob\nt1.1,cy\n";
    assert_string_equal(classroom_mark(room, "bob")->team, "t11");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(the_absent_are_listed_with_no_score),
        IN_CLASSROOM(a_student_whom_the_platform_lists_with_no_file_is_absent),
        IN_CLASSROOM(work_from_off_the_roster_needs_attention_even_when_overridden),
        IN_CLASSROOM(plain_rosters_agree),
        IN_CLASSROOM(a_plain_roster_with_many_columns_is_no_platforms),
        IN_CLASSROOM(roster_mistakes_name_their_rows),
        IN_CLASSROOM(moodles_worksheet_gives_the_hand_in_time),
        IN_CLASSROOM(an_ambiguous_time_in_the_worksheet_matters_only_with_a_deadline),
        IN_CLASSROOM(foreign_months_are_read_only_with_a_24_hour_time),
        IN_CLASSROOM(a_platforms_id_is_never_taken_for_a_student_number),
        IN_CLASSROOM(a_row_follows_a_student_who_hands_in_under_another_id),
        IN_CLASSROOM(two_submissions_by_one_student_both_need_attention),
        IN_CLASSROOM(a_markers_share_has_all_of_a_students_work_and_a_teams_members),
        IN_CLASSROOM(file_names_are_safe_and_distinct),
        IN_CLASSROOM(every_form_of_groups_file_gives_each_member_the_mark),
        IN_CLASSROOM(a_remark_in_an_unheaded_cell_is_no_student),
        IN_CLASSROOM(a_column_of_single_ids_is_not_split),
        IN_CLASSROOM(a_members_cell_beats_the_teams),
        IN_CLASSROOM(a_team_can_go_by_the_id_of_the_member_who_hands_in),
        IN_CLASSROOM(a_team_with_no_work_is_absent),
        IN_CLASSROOM(a_member_with_work_of_their_own_needs_attention),
        IN_CLASSROOM(a_team_that_is_spelt_two_ways_is_refused),
        IN_CLASSROOM(groups_mistakes_name_their_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
