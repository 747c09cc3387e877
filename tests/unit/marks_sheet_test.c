/* Reading and refreshing the sheet that a person fills in. */
#include "../support/classroom.h"

#include "score/subjects.h"

#define HEADINGS                                                                                   \
    "id,name,automatic (read only),style (0 to 5),deduction,override,excused,reviewed,"            \
    "extension (days or date),handed in,comment,source\n"

static void start(struct classroom *room) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_work(room, "ann", 4);
}

/* Does what `cgrade sheet` does. */
static const char *refresh(struct classroom *room) {
    subject_list subjects = {0};
    if (!classroom_score(room) ||
        !subjects_list(room->arena, &room->gradebook, &room->sheets, &subjects, &room->error)) {
        fail_msg("%s", room->error.message);
    }
    marks_sheet_refresh(room->arena, &room->sheets.marks, &room->assignment, &subjects);
    room->marks = table_bytes(room->arena, &room->sheets.marks.table).data;
    return room->marks;
}

static const char *stamp(struct classroom *room) {
    return source_stamp(room->arena, &room->work.works.items[0].fingerprint);
}

static void resubmit(struct classroom *room) {
    room->work.works.items[0].fingerprint = hash_bytes(bytes_of("another version"));
}

CLASSROOM_TEST(every_way_of_saving_gives_the_same_mark) {
    static const char *const sheets[] = {
        "id,style\nann,3.5",
        "\uFEFFID;Style (0 to 5)\r\nANN;3,5\r\n",
        "id,style\nann,\"3,50\"\n",
        "id,style（0 to 5）\nann,３．５\n",
        "id,style\nann,3.50E+00\n",
        "sep=;\nid;style\nann;3,5\n",
        "Marks, week 3\n\nstyle\tStudent ID\tmine\n\t\t\n 3.5\u00A0\t ann\tx\n\t\t\n",
        ",id,style,\r,ann,+3.5,note\r,gone,,\r",
    };
    start(room);
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        room->marks = sheets[i];
        assert_mark(classroom_mark(room, "ann")->score, 23.5);
        const char *once = refresh(room);
        assert_mark(classroom_mark(room, "ann")->score, 23.5);
        assert_string_equal(refresh(room), once);
    }
}

CLASSROOM_TEST(all_mistakes_come_at_once) {
    static const char *const faults[] = {
        "hw.csv: row 2: style: '6' is not from 0 to 5",
        "row 3: style: 'nan' is not a number",
        "row 4: deduction: '-2' is not from 0 to 25",
        "row 5: override: '195' is not from 0 to 50",
        "row 6: excused: 'maybe' is not yes or no",
        "row 7: extension: '01/02/2027' ",
        "row 8: extension: '46402' is neither",
        "row 9: extension: '2027-01-10' is before the deadline",
        "row 10: is both excused and overridden",
        "row 11: has entries but no id",
        "row 12: a spreadsheet has turned an id into the number '3.04E+09'",
        "row 13: override: cannot be a class default",
        "row 14: has more cells than there are headings",
        "roster.csv: lists no students",
    };
    classroom_deadline(room);
    start(room);
    room->roster = "";
    room->marks = "id,style,deduction,override,excused,extension\na,6\nb,nan\nc,,-2\nd,,,195\n"
                  "e,,,,maybe\nf,,,,,01/02/2027\ng,,,,,46402\nh,,,,,2027-01-10\ni,,,3,yes\n,4\n"
                  "3.04E+09,4\n(default),,,9\nj,4,5,,,,2\n";
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        classroom_refuses(room, faults[i]);
    }
}

CLASSROOM_TEST(a_flood_of_mistakes_is_counted) {
    struct buffer sheet = {.arena = room->arena};
    buffer_add_text(&sheet, "id,deduction\n");
    for (int i = 0; i < 1000; i++) {
        buffer_format(&sheet, "s%d,lots\n", i);
    }
    room->marks = buffer_text(&sheet);
    classroom_refuses(room, " more");
}

CLASSROOM_TEST(a_number_that_could_be_thousands_is_refused) {
    room->marks = "id;override\nann;1.250\n";
    classroom_work(room, "ann", 4);
    assert_mark(classroom_mark(room, "ann")->score, 1.25);
    room->assignment.parts.items[0].marks = 2000;
    classroom_refuses(room, "could be thousands");
}

CLASSROOM_TEST(headings_that_would_lose_entries_are_refused) {
    start(room);
    room->marks = "id,overide\nann,3\n";
    classroom_refuses(room, "'overide' would not be read; head it 'override'");
    room->marks = "id,style,Style\nann,3,4\n";
    classroom_refuses(room, "two columns are headed 'style'");
    room->marks = "id,tidiness (take off 0 to 5)\nann,3\n";
    classroom_refuses(room, "the rubric has no item for the column 'tidiness");
    room->marks = "";
    classroom_refuses(room, "is empty; restore it");
    room->marks = "ann,3\n";
    classroom_refuses(room, "no column is headed 'id'");
}

CLASSROOM_TEST(another_format_is_refused) {
    room->marks = "id,source\n(default),format: 2\n";
    classroom_refuses(room, "'format: 2'");
}

CLASSROOM_TEST(an_unknown_id_is_a_mistake_only_with_entries) {
    start(room);
    room->marks = "id,name,style,source\nann,,4,\nzed,Zed,,src-none\n";
    assert_true(classroom_score(room));
    room->marks = "id,name,style\nann,,4\n\nzed,Zed,3\nyan,,1\n";
    classroom_refuses(room, "row 4: the id 'zed' has no submission");
    assert_has(room->error.message, "row 5: the id 'yan'");
}

CLASSROOM_TEST(lost_zeros_are_matched_only_when_one_student_fits) {
    room->marks = "id,deduction\n42,1\n";
    classroom_work(room, "0042", 4);
    assert_mark(classroom_mark(room, "0042")->score, 19);
    classroom_work(room, "042", 4);
    classroom_refuses(room, "row 2: the id '42' fits several");
}

CLASSROOM_TEST(two_ids_that_a_spreadsheet_made_one_are_refused) {
    room->marks = "id,deduction\n42,1\n42,\n";
    classroom_work(room, "042", 4);
    classroom_work(room, "42", 4);
    classroom_refuses(room, "row 3: the id '42' is that of row 2 too");
}

CLASSROOM_TEST(a_new_sheet_has_defaults_a_format_and_everyone) {
    start(room);
    room->roster = "ann,Ann\nbob,=HYPERLINK(1)\n";
    assert_string_equal(
        refresh(room),
        arena_format(room->arena,
                     HEADINGS "(default),everyone whose own cell is blank,,,,,,,,,,format: 1\n"
                              "ann,Ann,20,,,,,,,,,%s\nbob,'=HYPERLINK(1),,,,,,,,,,src-none\n",
                     stamp(room)));
}

CLASSROOM_TEST(an_id_like_a_formula_is_defused_and_still_matches) {
    classroom_work(room, "=1+1", 4);
    const char *once = refresh(room);
    assert_has(once, "\n'=1+1,");
    assert_string_equal(refresh(room), once);
}

CLASSROOM_TEST(an_id_that_a_cell_would_change_still_has_one_row) {
    static const char *const ids[] = {"(Default)", "ab123 ", "'123", " "};
    struct submission *submission = classroom_work(room, "ann", 4)->submission;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        submission->id = ids[i];
        room->marks = NULL;
        const char *once = refresh(room);
        assert_string_equal(refresh(room), once);
        room->marks = text_replace(room->arena, once, ",20,", ",20,3");
        assert_mark(classroom_mark(room, ids[i])->score, 17);
    }
}

CLASSROOM_TEST(a_new_sheet_with_accents_has_a_byte_order_mark) {
    classroom_work(room, "zoë", 4);
    assert_true(text_starts_with(refresh(room), "\uFEFFid,"));
}

CLASSROOM_TEST(refreshing_keeps_entries_columns_and_dialect) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    room->assignment.parts.items[0].marks = 10;
    classroom_work(room, "ann", 3);
    classroom_work(room, "bob", 1);
    room->marks = "Week 3\r\nmarker;ID;style;comment\r\nZo\xEB;ann; 4,50;\"a;\nb\"\r\n;gone;;";
    const char *sheet = refresh(room);
    assert_has(sheet, "Week 3\r\nmarker;ID;style (0 to 5);comment;name;automatic (read only);");
    assert_has(sheet, "\r\nZo\xEB;ann; 4,50;\"a;\nb\";;7,5;");
    assert_has(sheet, "\r\n;gone;;;");
    assert_has(sheet, "\r\n;bob;;;;2,5;");
}

CLASSROOM_TEST(an_item_named_like_a_fixed_column_gets_its_own) {
    classroom_item(room, "comment", MANUAL_MARKS, 2);
    classroom_work(room, "ann", 4);
    assert_has(refresh(room), "rubric comment (0 to 2)");
    room->marks = "id,comment,rubric comment\nann,1,2\n";
    assert_mark(classroom_mark(room, "ann")->score, 22);
}

CLASSROOM_TEST(items_that_differ_only_in_punctuation_stay_apart) {
    classroom_item(room, "q1.1", MANUAL_MARKS, 2);
    classroom_item(room, "q11", MANUAL_MARKS, 9);
    classroom_work(room, "ann", 4);
    room->marks = "id,q11\nann,7\n";
    refresh(room);
    assert_mark(classroom_mark(room, "ann")->score, 27);
    assert_mark(classroom_mark(room, "ann")->pending, 2);
}

CLASSROOM_TEST(an_override_stays_flagged_until_its_source_cell_is_cleared) {
    start(room);
    room->marks = "id,override\nann,12\n";
    refresh(room);
    const char *old = stamp(room);
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_GRADED);
    resubmit(room);
    refresh(room);
    assert_noted(classroom_mark(room, "ann"), NOTE_ATTENTION, "since the override");
    assert_mark(classroom_mark(room, "ann")->score, 12);
    room->marks = text_replace(room->arena, room->marks, old, "");
    assert_has(refresh(room), stamp(room));
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_GRADED);
}

CLASSROOM_TEST(an_override_for_nothing_is_flagged_when_work_arrives) {
    room->roster = "ann\n";
    room->marks = "id,override\nann,0\n";
    refresh(room);
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_GRADED);
    classroom_work(room, "ann", 4);
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_NEEDS_ATTENTION);
}

CLASSROOM_TEST(a_row_that_judges_nothing_follows_the_source) {
    start(room);
    room->marks = "id,extension\nann,2\n";
    refresh(room);
    resubmit(room);
    assert_has(refresh(room), stamp(room));
}

CLASSROOM_TEST(a_team_gets_a_row_whose_override_is_flagged_for_each_member) {
    room->groups = "red,ann,bob\nsolo,cy\n";
    classroom_work(room, "red", 4);
    assert_has(refresh(room), "\nred,team: ann bob,");
    assert_false(bytes_contain(bytes_of(room->marks), "solo"));
    room->marks = text_replace(room->arena, room->marks, "ann bob,,,", "ann bob,,,7");
    resubmit(room);
    assert_mark(classroom_mark(room, "bob")->score, 7);
    assert_noted(classroom_mark(room, "bob"), NOTE_ATTENTION, "since the override");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(every_way_of_saving_gives_the_same_mark),
        IN_CLASSROOM(all_mistakes_come_at_once),
        IN_CLASSROOM(a_flood_of_mistakes_is_counted),
        IN_CLASSROOM(a_number_that_could_be_thousands_is_refused),
        IN_CLASSROOM(headings_that_would_lose_entries_are_refused),
        IN_CLASSROOM(another_format_is_refused),
        IN_CLASSROOM(an_unknown_id_is_a_mistake_only_with_entries),
        IN_CLASSROOM(lost_zeros_are_matched_only_when_one_student_fits),
        IN_CLASSROOM(two_ids_that_a_spreadsheet_made_one_are_refused),
        IN_CLASSROOM(a_new_sheet_has_defaults_a_format_and_everyone),
        IN_CLASSROOM(an_id_like_a_formula_is_defused_and_still_matches),
        IN_CLASSROOM(an_id_that_a_cell_would_change_still_has_one_row),
        IN_CLASSROOM(a_new_sheet_with_accents_has_a_byte_order_mark),
        IN_CLASSROOM(refreshing_keeps_entries_columns_and_dialect),
        IN_CLASSROOM(an_item_named_like_a_fixed_column_gets_its_own),
        IN_CLASSROOM(items_that_differ_only_in_punctuation_stay_apart),
        IN_CLASSROOM(an_override_stays_flagged_until_its_source_cell_is_cleared),
        IN_CLASSROOM(an_override_for_nothing_is_flagged_when_work_arrives),
        IN_CLASSROOM(a_row_that_judges_nothing_follows_the_source),
        IN_CLASSROOM(a_team_gets_a_row_whose_override_is_flagged_for_each_member),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
