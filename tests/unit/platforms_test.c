/* Each platform from its download to its upload: groups, extensions and repeated attempts. The
 * samples are model-written. A source that says "3" passes 3 of the 4 cases, for 15 of 20. */
#include "../support/exports.h"
#include "../support/platform_sheets.h"

#include "score/subjects.h"

#include <string.h>

static const struct fill_choices zeros = {.missing_as_zero = true};

static double score_of(struct classroom *room, const char *id) {
    const struct student_mark *mark = classroom_mark(room, id);
    assert_int_equal(mark->status, MARK_GRADED);
    return mark->score;
}

#define MOODLE(name) name "_assignsubmission_file/hw.c"
#define MOODLE_TAIL                                                                                \
    "Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)\n"
#define ON_THE_18TH ",20.00,Yes,\"Monday, 18 January 2027, 10:00 AM\",-\n"
#define GROUP_SHEET(red, blue, none)                                                               \
    "Identifier,Full name,Status,Group," MOODLE_TAIL                                               \
    "Participant 11,Ann Lee,Submitted,Team Red," red ON_THE_18TH                                   \
    "Participant 12,Bob Ray,Submitted,R&D: Blue_2," blue ON_THE_18TH                               \
    "Participant 13,Cy Oh,Submitted,Team Red," red ON_THE_18TH                                     \
    "Participant 14,Di Wu,Submitted,Default group," none ON_THE_18TH

static void download_moodle_groups(struct classroom *room) {
    DOWNLOAD(MOODLE("Team Red_12"), "4", MOODLE("RD Blue 2_13"), "1", MOODLE("Default group"), "2");
}

CLASSROOM_TEST(moodle_groups_go_by_name_and_their_feedback_by_group_id) {
    download_moodle_groups(room);
    room->roster = GROUP_SHEET("", "", "");
    struct exported exported = export_to(room, room->roster);
    assert_string_equal(exported.sheet, GROUP_SHEET("20", "5", "10"));
    assert_string_equal(exported.paths, "Team Red_12_assignsubmission_file/feedback.html\n"
                                        "RD Blue 2_13_assignsubmission_file/feedback.html\n");
    assert_string_equal(classroom_mark(room, "13")->team, "Team Red");
    assert_int_equal(room->gradebook.students.count, 4);
}

CLASSROOM_TEST(feedback_for_a_group_has_nothing_of_one_members) {
    download_moodle_groups(room);
    room->roster = GROUP_SHEET("", "", "");
    room->marks = "id,deduction,comment\nTeam Red,1,Tidy work\n";
    struct exported exported = export_to(room, room->roster);
    assert_has(content_of(&exported, 0), "19 / 20");
    assert_has(content_of(&exported, 0), "Tidy work");
    room->marks = "id,deduction,comment\n11,7,Absent all term\n";
    exported = export_to(room, room->roster);
    assert_has(content_of(&exported, 0), "20 / 20");
    assert_has_no(content_of(&exported, 0), "Absent");
    assert_has_no(content_of(&exported, 0), "Ann");
}

CLASSROOM_TEST(a_moodle_group_is_never_guessed) {
    download_moodle_groups(room);
    assert_refused(export_to(room, GROUP_SHEET("", "", "")), "has groups that the marks do not");
    room->roster = MOODLE_SHEET("", "", "");
    room->marks = "id,override\n12,3\n";
    struct exported exported = export_to(room, room->roster);
    assert_string_equal(exported.sheet, MOODLE_SHEET("", "3", ""));
    assert_has(exported.notices, "Team Red_12 (Team Red): 20");
    assert_noted(classroom_mark(room, "Team Red_12"), NOTE_ATTENTION, "fit no one student");
}

CLASSROOM_TEST(a_row_under_a_groups_id_is_the_teams) {
    DOWNLOAD(MOODLE("Team Red_901"), "4");
    room->roster = GROUP_SHEET("", "", "");
    room->marks = "id,deduction\n901,2\n";
    assert_mark(score_of(room, "13"), 18);
}

CLASSROOM_TEST(a_groups_entries_do_not_pass_to_the_student_with_its_number) {
    download_moodle_groups(room);
    const char *stamp = source_stamp(room->arena, &classroom_mark(room, "12")->work->fingerprint);
    room->marks = arena_format(room->arena, "id,deduction,source\n12,10,%s\n", stamp);
    room->journals[0] = arena_format(
        room->arena,
        "{\"format\": 1, \"change\": \"entry\", \"at\": \"\", \"by\": \"pat\", \"id\": \"a\", "
        "\"student\": \"12\", \"column\": \"override\", \"value\": \"7\", \"source\": \"%s\"}\n",
        stamp);
    assert_mark(score_of(room, "12"), 7);
    room->roster = GROUP_SHEET("", "", "");
    assert_mark(score_of(room, "12"), 5);
    assert_int_equal(room->gradebook.unplaced.count, 2);
    VEC_EACH (line, &room->gradebook.unplaced) {
        assert_has(*line, "for the work of 'Team Red'");
    }
    room->marks = text_replace(room->arena, room->marks, "\n12,", "\nTeam Red,");
    room->journals[0] = text_replace(room->arena, room->journals[0], "\"12\"", "\"Team Red\"");
    assert_mark(score_of(room, "13"), 7);
    assert_int_equal(room->gradebook.unplaced.count, 0);
}

CLASSROOM_TEST(older_moodle_has_a_folder_for_each_member_and_blind_marking_no_names) {
    DOWNLOAD(MOODLE("Team Red-Ann Lee_11"), "4", MOODLE("Team Red-Participant_13"), "4");
    room->roster = GROUP_SHEET("", "", "");
    struct exported exported = export_to(room, room->roster);
    assert_string_equal(exported.sheet, GROUP_SHEET("20", "", ""));
    assert_has(exported.paths, "Ann Lee_11_");
    DOWNLOAD(MOODLE("Teilnehmerin_12"), "3");
    room->roster = NULL;
    assert_string_equal(export_to(room, GERMAN_MOODLE_SHEET("", "", "")).sheet,
                        GERMAN_MOODLE_SHEET("", "15", ""));
}

CLASSROOM_TEST(an_english_worksheet_with_no_names_goes_by_number) {
    DOWNLOAD(MOODLE("Ann Lee_11"), "4");
    room->roster = "Identifier,Status,Grade,Maximum grade\nParticipant 11,Submitted,,20\n";
    assert_mark(score_of(room, "11"), 20);
}

#define DUE(day) ",,\"" day " January 2027, 11:59 PM\",,"
#define OVERRIDES_SHEET                                                                            \
    "Identifier,Full name,Status,Allow submissions from,Due date,Cut-off date," MOODLE_TAIL        \
    "Participant 11,Ann Lee,Submitted" DUE("Wednesday, 20") ON_THE_18TH                            \
        "Participant 12,Bob Ray,\"Submitted - Graded - Extension granted until: Wednesday, 20 "    \
        "January "                                                                                 \
        "2027, 11:59 PM\"" DUE("Friday, 15") ON_THE_18TH                                           \
        "Participant 13,Cy Oh,Submitted - 2 days 10 hours late" DUE("Friday, 15") ON_THE_18TH      \
        "Participant 14,Di Wu,Submitted - Extension granted until: soon" DUE("Friday, 15")         \
            ON_THE_18TH "Participant 15,Ed Po,Draft (not submitted)" DUE("Wednesday, 20")          \
                ON_THE_18TH "Participant 16,Flo Ito,Submitted" DUE("Sunday, 10") ON_THE_18TH

CLASSROOM_TEST(moodles_due_dates_and_extensions_count_unless_the_marks_sheet_differs) {
    classroom_deadline(room);
    DOWNLOAD(MOODLE("Ann Lee_11"), "4", MOODLE("Bob Ray_12"), "4", MOODLE("Cy Oh_13"), "4",
             MOODLE("Di Wu_14"), "4", MOODLE("Ed Po_15"), "4", MOODLE("Flo Ito_16"), "4");
    room->roster = OVERRIDES_SHEET;
    assert_mark(score_of(room, "11"), 20);
    assert_mark(score_of(room, "12"), 20);
    assert_mark(score_of(room, "13"), 10);
    assert_noted(classroom_mark(room, "14"), NOTE_ATTENTION, "status in Moodle's worksheet cannot");
    assert_noted(classroom_mark(room, "15"), NOTE_ATTENTION, "as a draft");
    assert_mark(score_of(room, "16"), 0);
    assert_has(export_to(room, room->roster).notices, "as a draft\n  15 (Ed Po)");

    room->marks = "id,extension\n(default),1\n12,1\n14,5\n";
    assert_mark(score_of(room, "11"), 20);
    assert_mark(score_of(room, "12"), 10);
    assert_mark(score_of(room, "14"), 20);
}

CLASSROOM_TEST(a_rubric_that_is_later_than_moodle_for_everyone_stands) {
    classroom_deadline(room);
    room->assignment.policy.deadline = classroom_time("2027-01-19 12:00");
    DOWNLOAD(MOODLE("Cy Oh_13"), "4", MOODLE("Di Wu_14"), "4");
    room->roster = OVERRIDES_SHEET;
    assert_mark(score_of(room, "13"), 20);
    assert_mark(score_of(room, "14"), 20);
}

CLASSROOM_TEST(extensions_drafts_and_groups_are_read_in_each_language) {
    static const struct {
        const char *status, *group, *extended, *draft, *month;
    } languages[] = {
        {"Status", "Gruppe", "Erweiterung der Abgabe möglich bis", "Entwurf", "Januar"},
        {"Statut", "Groupe", "Prolongation accordée jusqu'au&nbsp;", "Brouillon", "janvier"},
        {"Estado", "Grupo", "Plazo ampliado hasta", "Borrador", "de enero de"},
        {"Stato", "Gruppo", "Proroga concessa fino a", "Bozza", "gennaio"},
        {"Status", "Grupo", "Prorrogação concedida até", "Rascunho", "de janeiro de"},
        {"Status", "Groep", "Extra tijd gegeven tot", "Kladwerk", "januari"},
    };
    classroom_deadline(room);
    DOWNLOAD(MOODLE("A_2"), "4", MOODLE("B_3"), "4", MOODLE("C_1"), "4");
    for (size_t i = 0; i < 2 * COUNT_OF(languages); i++) {
        bool overrides = i % 2 == 1;
        const char *sheet =
            arena_format(room->arena,
                         "a;b;c;%s%s;%s;marker;g;h;i;j;k\n"
                         "T1;Ann;77;x - %s: 20 @ 2027, 23:59#;A;;;20,00;y;18 @ 2027, 10:00;-\n"
                         "T2;Bob;78;%s (z)#;B;;;20,00;y;18 @ 2027, 10:00;-\n"
                         "T3;Cy;79;x%s;C;;;20,00;y;18 @ 2027, 10:00;-\n",
                         languages[i / 2].status, overrides ? ";d;e;f" : "", languages[i / 2].group,
                         languages[i / 2].extended, languages[i / 2].draft,
                         overrides ? ";1 @ 2027, 00:00;19 @ 2027, 23:59;" : "");
        sheet = text_replace(room->arena, sheet, "&nbsp;", "\u00A0");
        sheet = text_replace(room->arena, sheet, "#",
                             overrides ? ";1 @ 2027, 00:00;15 @ 2027, 23:59;" : "");
        room->roster = text_replace(room->arena, sheet, "@", languages[i / 2].month);
        assert_mark(score_of(room, "1"), 20);
        assert_noted(classroom_mark(room, "2"), NOTE_ATTENTION, "as a draft");
        assert_mark(score_of(room, "3"), overrides ? 20 : 10);
        assert_has(export_to(room, room->roster).sheet, ";A;;20;20,00;");
    }
}

CLASSROOM_TEST(an_extension_for_one_member_is_pointed_out_to_the_others) {
    classroom_deadline(room);
    download_moodle_groups(room);
    room->roster = text_replace(room->arena, GROUP_SHEET("", "", ""), "Ann Lee,Submitted",
                                "Ann Lee,Extension granted until: 20 January 2027 11:59 PM");
    assert_mark(score_of(room, "11"), 20);
    assert_noted(classroom_mark(room, "13"), NOTE_ATTENTION, "another member of the team");
}

#define CANVAS_GROUPS                                                                              \
    "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"          \
    "\"Lee, Ann\",11,0042,ann,A,Équipe 1,12,\n\"Ray, Bob\",12,11,bob,A,Équipe 1,12,\n"           \
    "\"Oh, Cy\",13,0044,cy,B,,,\n"

CLASSROOM_TEST(canvas_group_members_get_the_mark_from_a_groups_file_and_never_zero) {
    DOWNLOAD("équipe1_12_900_hw.c", "3");
    struct exported exported = export_with(room, CANVAS_SHEET("", "", ""), NULL, zeros);
    assert_string_equal(exported.sheet, CANVAS_SHEET("", "15", ""));
    assert_has(exported.notices, "nobody is given 0 (see --groups)\n  12");
    room->roster = CANVAS_SHEET("", "", "");
    assert_noted(classroom_mark(room, "12"), NOTE_ATTENTION, "may be a group's");

    room->groups = CANVAS_GROUPS;
    for (int round = 0; round < 2; round++, room->roster = NULL) {
        exported = export_with(room, CANVAS_SHEET("", "", ""), NULL, zeros);
        assert_string_equal(exported.sheet, CANVAS_SHEET("15", "15", "0"));
        assert_string_equal(exported.paths, "feedback_12_900_feedback.txt\n");
        assert_mark(score_of(room, "11"), 15);
    }
}

CLASSROOM_TEST(a_courses_groups_do_not_spread_a_students_own_canvas_work) {
    DOWNLOAD("leeann_11_900_hw-1.c", "3");
    room->groups = CANVAS_GROUPS;
    for (int round = 0; round < 2; round++, room->roster = CANVAS_SHEET("", "", "")) {
        struct exported exported = export_with(room, CANVAS_SHEET("", "", ""), NULL, zeros);
        assert_string_equal(exported.sheet, CANVAS_SHEET("15", "0", "0"));
        assert_has(content_of(&exported, 0), "15 / 20");
    }
}

CLASSROOM_TEST(one_changed_name_on_canvas_only_stops_zeros) {
    DOWNLOAD("leeann_11_900_hw.c", "3", "kaybob_12_901_hw.c", "4");
    room->roster = CANVAS_SHEET("", "", "");
    assert_mark(score_of(room, "12"), 20);
    assert_string_equal(export_with(room, room->roster, NULL, zeros).sheet,
                        CANVAS_SHEET("15", "20", ""));
    room->groups = "12,12\n";
    assert_string_equal(export_with(room, room->roster, NULL, zeros).sheet,
                        CANVAS_SHEET("15", "20", "0"));
}

CLASSROOM_TEST(a_canvas_team_found_only_by_its_member_needs_attention) {
    DOWNLOAD("projectgroup7_11_900_hw.c", "3");
    room->roster = CANVAS_SHEET("", "", "");
    room->groups = "red,ann,cy\n";
    assert_noted(classroom_mark(room, "13"), NOTE_ATTENTION, "check that the team is the right");
    room->groups = "11,ann,cy\n";
    assert_mark(score_of(room, "13"), 15);
}

#define RED "0b6e1c52-7a10-4c3e-9d55-1f2a3b4c5d6e"
#define BLUE "9c1d2e3f-4a5b-4c6d-8e7f-0a1b2c3d4e5f"
#define SAKAI_GROUPS(headings, red, blue)                                                          \
    "HW,SCORE_GRADE_TYPE\n\n" headings "\nRed," RED ",Ann Lee; Cy Oh," red                         \
    ",2027-01-15T10:00:00.123Z,On time\nBlue," BLUE ",Bob Ray," blue                               \
    ",2027-01-17T10:00:00Z,Late\n"
#define ENGLISH "Group,ID,Users,grade,Submission date,Late submission"
#define SPANISH "Grupo,ID,Usuarios,nota,Fecha,Con retraso"

CLASSROOM_TEST(sakai_groups_have_their_grade_in_the_fourth_column) {
    classroom_deadline(room);
    DOWNLOAD("HW/Red (" RED ")/Submission attachment(s)/hw.c", "3",
             "HW/Blue (" BLUE ")/Submission attachment(s)/hw.c", "4", "HW/grades.csv",
             SAKAI_GROUPS(SPANISH, "", ""));
    struct exported exported = export_to(room, SAKAI_GROUPS(ENGLISH, "", ""));
    assert_string_equal(exported.sheet, SAKAI_GROUPS(ENGLISH, "15", "10"));
    assert_has(exported.paths, "HW/Red (" RED ")/comments.txt");
    assert_string_equal(export_to(room, SAKAI_GROUPS(SPANISH, "", "")).sheet,
                        SAKAI_GROUPS(SPANISH, "15", "10"));
}

#define SAKAI_ANONYMOUS(red, blue)                                                                 \
    "HW,SCORE_GRADE_TYPE\n\nDisplay ID,ID,Last Name,First Name,grade\n" RED " anonymous," RED      \
    " anonymous,anonymous,anonymous," red "\n" BLUE " anonymous," BLUE                             \
    " anonymous,anonymous,anonymous," blue "\n"

CLASSROOM_TEST(sakai_may_be_anonymous) {
    DOWNLOAD("HW/" RED " anonymous/Submission attachment(s)/hw.c", "3",
             "HW/" BLUE " anonymous_Submission attachment(s)_hw.c", "1");
    struct exported exported = export_to(room, SAKAI_ANONYMOUS("", ""));
    assert_string_equal(exported.sheet, SAKAI_ANONYMOUS("15", "5"));
    assert_has(exported.paths, "HW/" BLUE " anonymous/comments.txt");
}

CLASSROOM_TEST(flat_sakai_takes_its_times_from_the_sheet) {
    classroom_deadline(room);
    DOWNLOAD("HW/Lee, Ann(ann)_Submission attachment(s)_hw.c", "4",
             "HW/Ray, Bob(bob)_Submission attachment(s)_hw.c", "4", "HW/grades.csv",
             SAKAI_SHEET("", "", ""));
    assert_string_equal(export_to(room, SAKAI_SHEET("", "", "")).sheet,
                        SAKAI_SHEET("20", "10", ""));
}

#define ATTEMPT(user, day) "HW_1_" user "_attempt_2027-01-" day "-10-00-00"
#define BLACKBOARD_SHEET(a_lee, lee, cy)                                                           \
    "Last Name\tFirst Name\tUsername\tStudent ID\tTotal [Total Pts: up to 20 Score] |7\t"          \
    "HW_1 [Total Pts: 20 Score] |664617\nLee\tAnn\ta_lee\t111\t\t" a_lee                           \
    "\nLee\tBob\tlee\t112\t\t" lee "\nOh\tCy\tcy\t113\t\t" cy "\n"

CLASSROOM_TEST(blackboard_has_every_attempt_and_receipts) {
    classroom_deadline(room);
    DOWNLOAD(ATTEMPT("a_lee", "14") "_hw.c", "1", ATTEMPT("a_lee", "15") "_h1f3.c", "4",
             ATTEMPT("a_lee", "15") ".txt",
             "Name: Ann Lee (a_lee)\r\nAssignment: HW_1\r\n\r\nFiles:\r\n"
             "\tOriginal filename: ../hw.c\r\n\tFilename: " ATTEMPT("a_lee", "15") "_h1f3.c\r\n",
             ATTEMPT("lee", "16") "_hw.c", "4", ATTEMPT("lee", "25") ".txt",
             "Name: Bob Lee (lee)\n", ATTEMPT("lee", "16") ".txt", "Name: Bob Lee (lee)\n");
    struct exported exported =
        export_with(room, BLACKBOARD_SHEET("Needs Grading", "", ""), NULL, zeros);
    assert_string_equal(exported.sheet, BLACKBOARD_SHEET("20", "10", "0"));
    assert_has_no(exported.notices, "over another grade");
    assert_string_equal(classroom_mark(room, "a_lee")->name, "Ann Lee");
    assert_noted(classroom_mark(room, "lee"), NOTE_INFO, "2 attempts; the one of 2027-01-16 10:00");
    room->assignment.policy.time_zone = NULL;
    assert_noted(classroom_mark(room, "lee"), NOTE_ATTENTION, "hand-in time '2027-01-16 10:00:00'");
}

CLASSROOM_TEST(blackboard_without_receipts_is_not_guessed) {
    DOWNLOAD(ATTEMPT("a_lee", "15") "_hw.c", "4", ATTEMPT("Red_Team", "15") "_hw.c", "2");
    room->groups = "Red_Team,cy\n";
    struct exported exported = export_to(room, BLACKBOARD_SHEET("", "", ""));
    assert_string_equal(exported.sheet, BLACKBOARD_SHEET("", "", "10"));
    assert_has(exported.notices, "one fits several rows\n  lee: 20");
}

#define BRIGHTSPACE_SHEET(ann, bob, other_bob)                                                     \
    "OrgDefinedId,Username,Last Name,First Name,HW Points Grade <Numeric MaxPoints:20 Weight:5>,"  \
    "Sub Subtotal Numerator,End-of-Line Indicator\n#102,#al1,Lee,Ann," ann ",,#\n"                 \
    "#101,#br2,Ray,Bob," bob ",,#\n#103,#br3,Ray,Bob," other_bob ",,#\n"

CLASSROOM_TEST(brightspace_goes_by_name_and_namesakes_by_a_groups_file) {
    classroom_deadline(room);
    DOWNLOAD("index.html", "", "101-555 - Ann Lee - Jan 15, 2027 1100 AM/hw.c", "1",
             "101-555 - Ann Lee - Jan 15, 2027 120 PM/hw.c", "4",
             "101-555 - Ann Lee - Dec 9, 2026 1159 PM/hw.c", "2",
             "102-555 - Ray, Bob - Jan 16, 2027 1201 AM - hw.c", "4");
    struct exported exported = export_to(room, BRIGHTSPACE_SHEET("", "", ""));
    assert_string_equal(exported.sheet, BRIGHTSPACE_SHEET("20", "", ""));
    assert_has(exported.notices, "one fits several rows\n  102 (Ray, Bob): 10");
    assert_int_equal(room->gradebook.students.count, 2);
    room->roster = BRIGHTSPACE_SHEET("", "", "");
    assert_noted(classroom_mark(room, "102"), NOTE_ATTENTION, "in a groups file");
    room->groups = "102,br3\n";
    assert_string_equal(export_with(room, room->roster, NULL, zeros).sheet,
                        BRIGHTSPACE_SHEET("20", "0", "10"));
}

CLASSROOM_TEST(a_brightspace_group_has_attempts_by_any_member) {
    DOWNLOAD("7-555 - Red - Ann Lee - Jan 14, 2027 900 AM/hw.c", "1",
             "7-555 - Red - Bob Ray - Jan 15, 2027 900 AM/hw.c", "3");
    assert_string_equal(export_to(room, BRIGHTSPACE_SHEET("", "", "")).sheet,
                        BRIGHTSPACE_SHEET("", "", ""));
    room->groups = "Red,al1,br2\n";
    assert_string_equal(export_to(room, BRIGHTSPACE_SHEET("", "", "")).sheet,
                        BRIGHTSPACE_SHEET("15", "15", ""));
}

CLASSROOM_TEST(an_attempt_that_lacks_a_source_or_a_readable_time_needs_attention) {
    DOWNLOAD("1-5 - Ann - Jan 14, 2027 900 AM/hw.c", "4", "1-5 - Ann - Jan 15, 2027 900 AM/a.pdf",
             "x", "2-5 - Bob - 9 ene 2027 0900/hw.c", "4", "2-5 - Bob - 10 ene 2027 0900/hw.c",
             "4");
    assert_noted(classroom_mark(room, "1"), NOTE_ATTENTION, "An earlier attempt has hw.c");
    assert_noted(classroom_mark(room, "2"), NOTE_ATTENTION, "may not be the last");
}

#define METADATA                                                                                   \
    "---\nsubmission_1:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '007'\n    :email: "        \
    "a@x.edu\n"                                                                                    \
    "  - :name: Bob Ray\n    :sid:\n    :email: b@x.edu\n"                                         \
    "  :created_at: &1 2027-01-15 07:00:00.000000000 -08:00\n"                                     \
    "  :history:\n  - :created_at: 2027-03-01 00:00:00 Z\n    :submitters:\n    - :sid: '9'\n"     \
    "submission_2:\n  :created_at: 2027-01-15 08:00:00.5 -08:00\n  :submitters:\n"                 \
    "  - {':name': Cy Oh, ':sid': '1'}\n"

CLASSROOM_TEST(gradescope_names_students_teams_and_times_in_its_metadata) {
    classroom_deadline(room);
    DOWNLOAD("e/submission_metadata.yml", METADATA, "e/submission_1/hw.c", "3",
             "e/submission_2/hw.c", "4", "e/submission_3/hw.c", "4");
    room->marks = "id,deduction\nsubmission_1,1\nb@x.edu,2\n";
    assert_mark(score_of(room, "007"), 14);
    assert_mark(score_of(room, "b@x.edu"), 13);
    assert_mark(score_of(room, "1"), 10);
    assert_string_equal(classroom_mark(room, "007")->name, "Ann Lee");
    assert_noted(classroom_mark(room, "submission_3"), NOTE_ATTENTION, "does not say whose");
    assert_int_equal(room->gradebook.students.count, 4);
    subject_list rows = {0};
    assert_true(subjects_list(room->arena, &room->gradebook, &room->sheets, &rows, &room->error));
    assert_string_equal(rows.items[0].id, "submission_1");
}

CLASSROOM_TEST(gradescope_metadata_may_be_large_but_not_broken) {
    struct buffer large = {.arena = room->arena};
    buffer_format(&large, "%s  :output: %*sx\n", METADATA, 20 << 20, "");
    DOWNLOAD("submission_metadata.yml", buffer_text(&large), "submission_2/hw.c", "4");
    assert_mark(score_of(room, "1"), 20);
    char *deep = memset(arena_alloc(room->arena, 100001), '[', 100000);
    DOWNLOAD("submission_metadata.yml",
             arena_format(room->arena, "%s  :output: %s", METADATA, deep), "submission_2/hw.c",
             "4");
    assert_noted(classroom_mark(room, "submission_2"), NOTE_ATTENTION, "cannot be read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(moodle_groups_go_by_name_and_their_feedback_by_group_id),
        IN_CLASSROOM(feedback_for_a_group_has_nothing_of_one_members),
        IN_CLASSROOM(a_moodle_group_is_never_guessed),
        IN_CLASSROOM(a_row_under_a_groups_id_is_the_teams),
        IN_CLASSROOM(a_groups_entries_do_not_pass_to_the_student_with_its_number),
        IN_CLASSROOM(older_moodle_has_a_folder_for_each_member_and_blind_marking_no_names),
        IN_CLASSROOM(an_english_worksheet_with_no_names_goes_by_number),
        IN_CLASSROOM(moodles_due_dates_and_extensions_count_unless_the_marks_sheet_differs),
        IN_CLASSROOM(a_rubric_that_is_later_than_moodle_for_everyone_stands),
        IN_CLASSROOM(extensions_drafts_and_groups_are_read_in_each_language),
        IN_CLASSROOM(an_extension_for_one_member_is_pointed_out_to_the_others),
        IN_CLASSROOM(canvas_group_members_get_the_mark_from_a_groups_file_and_never_zero),
        IN_CLASSROOM(a_courses_groups_do_not_spread_a_students_own_canvas_work),
        IN_CLASSROOM(one_changed_name_on_canvas_only_stops_zeros),
        IN_CLASSROOM(a_canvas_team_found_only_by_its_member_needs_attention),
        IN_CLASSROOM(sakai_groups_have_their_grade_in_the_fourth_column),
        IN_CLASSROOM(sakai_may_be_anonymous),
        IN_CLASSROOM(flat_sakai_takes_its_times_from_the_sheet),
        IN_CLASSROOM(blackboard_has_every_attempt_and_receipts),
        IN_CLASSROOM(blackboard_without_receipts_is_not_guessed),
        IN_CLASSROOM(brightspace_goes_by_name_and_namesakes_by_a_groups_file),
        IN_CLASSROOM(a_brightspace_group_has_attempts_by_any_member),
        IN_CLASSROOM(an_attempt_that_lacks_a_source_or_a_readable_time_needs_attention),
        IN_CLASSROOM(gradescope_names_students_teams_and_times_in_its_metadata),
        IN_CLASSROOM(gradescope_metadata_may_be_large_but_not_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
