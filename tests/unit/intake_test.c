#include "../support/check_named.h"
#include "../support/inbox.h"

#include "base/dates.h"
#include "intake/archive/members.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define assert_takes(path, expected) assert_string_equal(inbox_take(inbox, path), expected)
#define LAB FILES("lab/one/one.c", PROGRAM(1))
#define QUIZ FILES("1.c", PROGRAM(1), "4.c", PROGRAM(4))
#define STUDENT(index) (inbox->submissions.items[index])
#define MOODLE(who) who "_assignsubmission_file"

INBOX_TEST(an_id_is_the_name_less_its_endings) {
    inbox_write(inbox, "a.b.tar.gz", inbox_tar(inbox, LAB));
    inbox_write(inbox, "cd.tar-1.gz", inbox_tar(inbox, LAB));
    inbox_write(inbox, "ef1/lab.tar", inbox_tar(inbox, LAB));
    inbox_write(inbox, "李 'x'\n.ZIP", inbox_zip(inbox, LAB));
    assert_takes("", "a.b lab: lab/one/one.c; cd lab: lab/one/one.c; ef1 lab: lab/one/one.c; 李 "
                     "'x'\\x0A lab: lab/one/one.c");
    assert_string_equal(STUDENT(0)->origin, "a.b.tar.gz");
    assert_false(STUDENT(2)->unnamed || STUDENT(2)->has_time);
}

INBOX_TEST(a_bare_archive_names_no_student) {
    inbox_write(inbox, "lab.tar", inbox_tar(inbox, LAB));
    assert_takes("", "lab lab: lab/one/one.c");
    assert_takes("lab.tar", "lab lab: lab/one/one.c");
    assert_true(STUDENT(0)->unnamed);
    assert_told(inbox, "lab.tar names no student");
}

INBOX_TEST(colliding_ids_both_need_attention) {
    inbox_write(inbox, "Ann.zip", inbox_zip(inbox, LAB));
    inbox_write(inbox, "ann.tar", inbox_tar(inbox, LAB));
    inbox_write(inbox, "quiz/ann.tar", inbox_tar(inbox, QUIZ));
    assert_takes("", "Ann lab: lab/one/one.c!; ann lab: lab/one/one.c!; ann quiz: 1.c 4.c");
}

INBOX_TEST(ignored_files_and_sheets_are_not_submissions) {
    inbox_put(inbox, FILES(".gitkeep", "", ".DS_Store", "", "grades.csv", "", "__MACOSX/._a", "",
                           "._ann_11_500_a.c", ""));
    assert_takes("", "");
}

INBOX_TEST(a_missing_folder_is_an_error) {
    assert_non_null(strstr(inbox_take(inbox, "nowhere"), "nowhere cannot be read (No such file"));
}

INBOX_TEST(a_bad_submission_affects_no_other) {
    inbox_put(inbox, FILES("ann.pdf", "%PDF-1.7", "bob.zip", "PK\3\4", "cy/", ""));
    inbox_write(inbox, "di.tar", inbox_tar(inbox, LAB));
    assert_int_equal(mkfifo(inbox_path(inbox, "ed.tar"), 0600), 0);
    assert_takes("",
                 "ann lab: ann.pdf!!; bob lab: !!; cy lab: !!; di lab: lab/one/one.c; ed lab: !!");
    assert_told(inbox, "bob.zip is damaged");
}

INBOX_TEST(the_instructors_link_is_followed) {
    inbox_write(inbox, "../elsewhere/x.tar", inbox_tar(inbox, LAB));
    assert_int_equal(symlink("../elsewhere/x.tar", inbox_path(inbox, "ann.tar")), 0);
    assert_int_equal(symlink("../elsewhere", inbox_path(inbox, "bob")), 0);
    assert_int_equal(symlink("../gone", inbox_path(inbox, "cy")), 0);
    assert_takes("", "ann lab: lab/one/one.c; bob lab: lab/one/one.c; cy lab: !!");
}

INBOX_TEST(a_folder_of_parts_is_one_submission) {
    inbox_put(inbox, FILES("lab/one/one.c", PROGRAM(1), "lab/three/three.c", PROGRAM(3)));
    assert_takes("", "lab lab: lab/one/one.c lab/three/three.c");
    assert_takes("lab/", "lab lab: lab/one/one.c lab/three/three.c");
    assert_true(STUDENT(0)->unnamed);
}

INBOX_TEST(a_folder_of_students_is_the_assignments) {
    inbox_put(inbox,
              FILES("lab/ann/one.c", PROGRAM(1), "lab/bob/x.pdf", "", "tiles/cy.c", PROGRAM(1)));
    assert_takes("", "ann lab: one.c; bob lab: x.pdf!!; cy tiles: cy.c");
    inbox->chosen = &inbox->tiles;
    assert_takes("", "cy tiles: cy.c");
}

INBOX_TEST(a_repository_is_one_submission) {
    inbox_put(inbox, FILES("ann/README.md", "", "ann/lab/one/one.c", PROGRAM(1), "bob/README.md",
                           "", "bob/x.c", PROGRAM(1), "cy/main.cpp", PROGRAM(1), "cy/Shape.h",
                           "class Shape;", "di/1.c", PROGRAM(1), "di/4.c", PROGRAM(4), "ed/src/x.c",
                           PROGRAM(1), "ed/notes.txt", ""));
    assert_takes("ann", "ann lab: README.md lab/one/one.c");
    assert_takes("bob", "bob tiles: README.md x.c");
    assert_takes("cy", "cy shapes: Shape.h main.cpp");
    assert_takes("di", "di quiz: 1.c 4.c");
    assert_takes("ed", "ed tiles: notes.txt src/x.c");
}

INBOX_TEST(lone_sources_are_many_submissions) {
    inbox_put(inbox, FILES("ann.c", PROGRAM(1), "bob.c", ";", "README.md", ""));
    assert_takes("", "README tiles: README.md!!; ann tiles: ann.c; bob tiles: bob.c");
}

INBOX_TEST(a_loose_source_does_not_swallow_the_class) {
    inbox_put(inbox, FILES("4.c", PROGRAM(1)));
    inbox_write(inbox, "ann.zip", inbox_zip(inbox, QUIZ));
    assert_takes("", "4 quiz: 4.c; ann quiz: 1.c 4.c");
    inbox_put(inbox, FILES("1.c", PROGRAM(1)));
    assert_true(text_ends_with(inbox_take(inbox, ""), "!"));
    assert_told(inbox, "one submission, including ann.zip");
}

INBOX_TEST(clones_are_found_in_a_folder_or_archive) {
    const char *const *files = FILES("class/hw-ann/.git/HEAD", "", "class/hw-ann/x.c", PROGRAM(1),
                                     "class/hw-bob/.git/HEAD", "", "class/hw-bob/x.c", PROGRAM(2));
    inbox_put(inbox, files);
    assert_takes("", "hw-ann tiles: x.c; hw-bob tiles: x.c");
    assert_false(STUDENT(0)->has_time);
    inbox_write(inbox, "all.tar", inbox_tar(inbox, files));
    assert_takes("all.tar", "hw-ann tiles: x.c; hw-bob tiles: x.c");
}

/* The same download zipped, unpacked, and unpacked straight into the folder. */
static void assert_download(struct inbox *inbox, const char *const *files, const char *expected) {
    inbox_write(inbox, "../zipped/d.zip", inbox_zip(inbox, files));
    for (const char *const *file = files; *file; file += 2) {
        inbox_write(inbox, path_join(inbox->arena, "d", file[0]), bytes_of(file[1]));
    }
    assert_takes("d", expected);
    assert_takes("", expected);
    assert_takes("../zipped", expected);
}

INBOX_TEST(moodle_keeps_namesakes_apart) {
    assert_download(inbox,
                    FILES(MOODLE("Zoë Li_12") "/4.c", PROGRAM(1), MOODLE("Zoë Li_11") "_/4.c",
                          PROGRAM(2), MOODLE("Zoë Li_11") "_/1.c", PROGRAM(3),
                          "Zoë Li_12_assignsubmission_onlinetext/onlinetext.html", "hi",
                          "Grades-quiz.csv", ""),
                    "11 quiz: 1.c 4.c; 12 quiz: 4.c");
    assert_string_equal(STUDENT(0)->name, "Zoë Li");
    assert_string_equal(STUDENT(0)->platform_folder, MOODLE("Zoë Li_11") "_");
    assert_string_equal(STUDENT(1)->platform_folder, MOODLE("Zoë Li_12"));
    assert_string_equal(STUDENT(1)->origin, "d.zip/" MOODLE("Zoë Li_12"));
    assert_string_equal(STUDENT(1)->platform->title, "Moodle");
}

INBOX_TEST(flat_moodle_merges_a_students_files) {
    assert_download(inbox,
                    FILES(MOODLE("A_B_7") "_1.c", PROGRAM(1), MOODLE("C_8") "_4 (1).c", PROGRAM(2),
                          MOODLE("A_B_7") "_4.c", PROGRAM(3),
                          "D_9_assignsubmission_onlinetext_onlinetext.html", "hi"),
                    "7 quiz: 1.c 4.c; 8 quiz: 4 (1).c; 9 quiz: onlinetext.html!!");
}

INBOX_TEST(canvas_numbers_are_taken_off_names) {
    assert_download(inbox,
                    FILES("leeann_LATE_11_1000_4-1.c", PROGRAM(2), "leeann_LATE_11_501_1.c",
                          PROGRAM(3), "leeann_12_502_4-3f2a9c1e-7b4d-4e8a-9c0f-1a2b3c4d5e6f.c",
                          PROGRAM(4), "ohcy_13_text.html", "hi"),
                    "11 quiz: 1.c 4.c; 12 quiz: 4.c; 13 quiz: text.html!!");
    assert_true(STUDENT(0)->said_late && !STUDENT(0)->has_time && !STUDENT(1)->said_late);
    assert_string_equal(STUDENT(0)->name, "leeann");
}

INBOX_TEST(two_canvas_files_are_not_two_attempts) {
    inbox->chosen = &inbox->tiles;
    inbox_put(inbox, FILES("ann_11_500_q-1.c", PROGRAM(1), "ann_11_501_q-2.c", "int f;",
                           "bob_12_502_q-1-1.c", PROGRAM(1), "bob_12_503_q-2-1.c", "int f;"));
    assert_takes("", "11 tiles: q-1.c q-2.c; 12 tiles: q-1.c q-2.c");
}

INBOX_TEST(a_file_and_its_numbered_twin_need_attention) {
    inbox_put(inbox, FILES("ann_11_500_4.c", PROGRAM(1), "ann_11_501_4-1.c", PROGRAM(2)));
    assert_takes("", "11 quiz: 4-1.c 4.c!");
}

INBOX_TEST(a_students_file_name_cannot_pass_for_another_platforms) {
    assert_download(inbox,
                    FILES("HW_ann_attempt_2027-01-15-10-00-00_4.c", PROGRAM(1),
                          "HW_bob_attempt_2027-01-15-10-00-00_4.c", PROGRAM(1),
                          "HW_bob_attempt_2027-01-15-10-00-00_7_assignsubmission_file.txt", ""),
                    "ann quiz: 4.c; bob quiz: 4.c 7_assignsubmission_file.txt");
}

INBOX_TEST(a_download_of_an_unknown_kind_is_not_one_students) {
    inbox->chosen = &inbox->quiz;
    const char *const *crowds[] = {
        FILES("submission_9001/4.c", PROGRAM(1), "submission_9002/4.c", PROGRAM(1)),
        FILES("x/ann/4.c", PROGRAM(1), "x/bob/4.c", PROGRAM(1), "x/cy/4.c", PROGRAM(1)),
        FILES("s1001 4.c", PROGRAM(1), "s1002 4.c", PROGRAM(2)),
        FILES("4.c", PROGRAM(1), "a.c", PROGRAM(2), "b.c", PROGRAM(3), "c.c", PROGRAM(4), "d.c",
              PROGRAM(5)),
    };
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        inbox_write(inbox, "d.zip", inbox_zip(inbox, crowds[i]));
        inbox_take(inbox, "");
        assert_told(inbox, "looks like the work of several people");
    }
}

INBOX_TEST(a_students_own_copies_are_no_crowd) {
    inbox_put(inbox, FILES("ann/4.c", PROGRAM(1), "ann/v1/4.c", PROGRAM(2), "ann/v2/4.c",
                           PROGRAM(3), "ann/v3/4.c", PROGRAM(4), "bob/cs101/a/4.c", PROGRAM(1),
                           "bob/cs101/b/4.c", PROGRAM(1)));
    inbox_put(inbox,
              FILES("cy/CMakeLists.txt", "a.c b.c c.c d.c", "cy/4.c", PROGRAM(1), "cy/a.c",
                    PROGRAM(2), "cy/b.c", PROGRAM(3), "cy/c.c", PROGRAM(4), "cy/d.c", PROGRAM(5)));
    inbox_take(inbox, "");
    assert_false(STUDENT(0)->crowded || STUDENT(1)->crowded || STUDENT(2)->crowded);
}

INBOX_TEST(loose_files_that_define_the_same_thing_are_not_one_program) {
    inbox->chosen = &inbox->tiles;
    inbox_put(inbox, FILES("ann.c", "int f(void) { return 1; }", "bob.c",
                           "int f(void) { return 2; }", "cy.c", "int main(void) { return f(); }"));
    assert_takes("", "ann tiles: ann.c; bob tiles: bob.c; cy tiles: cy.c");
}

INBOX_TEST(canvas_may_be_anonymous) {
    assert_download(inbox,
                    FILES("LATE_anon_11_500_4.c", PROGRAM(1), "anon_x7Kq2_501_4.c", PROGRAM(2)),
                    "11 quiz: 4.c; x7Kq2 quiz: 4.c");
    assert_true(STUDENT(0)->said_late && !STUDENT(0)->name && !STUDENT(1)->name);
}

INBOX_TEST(a_students_own_numbering_is_not_canvas) {
    inbox_put(inbox, FILES("ann_2024_11_hw.c", PROGRAM(1), "bob/hw_1_2_final.c", PROGRAM(1),
                           "cy/x.c", PROGRAM(1), "cy/in_16_16_a.txt", ""));
    assert_takes("", "ann_2024_11_hw tiles: ann_2024_11_hw.c; bob tiles: hw_1_2_final.c; cy tiles: "
                     "in_16_16_a.txt x.c");
}

INBOX_TEST(sakai_gives_times_and_absences) {
    inbox_write(
        inbox, "d.zip",
        inbox_zip(inbox,
                  FILES("HW/grades.csv", "", "HW/Lee, Ann(al1)/timestamp.txt",
                        "2027-01-15T10:00:00Z", "HW/Lee, Ann(al1)/Submission attachment(s)/4.c",
                        PROGRAM(1), "HW/Lee, Ann(al1)/Feedback Attachment(s)/4.c", PROGRAM(2),
                        "HW/Lee, Ann(al1)/comments.txt", "", "HW/Ray (Jr), Bob(br2)/timestamp.txt",
                        "\xEF\xBB\xBF"
                        "20270116010203456\r\n",
                        "HW/Ray (Jr), Bob(br2)/Adjuntos/4.c", PROGRAM(1),
                        "HW/Oh, Cy(co3)/Submission attachment(s)/", "",
                        "HW/Oh, Cy(co3)/comments.txt", "")));
    assert_takes("", "al1 quiz: 4.c; br2 quiz: Adjuntos/4.c; co3 quiz: ");
    assert_string_equal(date_format(inbox->arena, STUDENT(0)->handed_in, NULL),
                        "2027-01-15 10:00:00 +00:00");
    assert_string_equal(date_format(inbox->arena, STUDENT(1)->handed_in, NULL),
                        "2027-01-16 01:02:03 +00:00");
    assert_string_equal(STUDENT(1)->name, "Ray (Jr), Bob");
    assert_string_equal(STUDENT(0)->platform_folder, "Lee, Ann(al1)");
    assert_true(STUDENT(2)->nothing_given && !STUDENT(2)->has_time && !STUDENT(0)->nothing_given);
}

INBOX_TEST(sakai_may_be_flat_and_its_time_unreadable) {
    assert_download(inbox,
                    FILES("Lee, Ann(al1)_timestamp.txt", "",
                          "Lee, Ann(al1)_Submission attachment(s)_4.c", PROGRAM(1), "grades.csv",
                          ""),
                    "al1 quiz: 4.c!");
    assert_told(inbox, "hand-in time in timestamp.txt cannot be read");
}

INBOX_TEST(a_stray_in_a_download_needs_attention) {
    assert_download(inbox, FILES(MOODLE("A_7") "/4.c", PROGRAM(1), "4.c", PROGRAM(2)),
                    "7 quiz: 4.c; 4 quiz: 4.c!");
    assert_true(STUDENT(1)->unnamed);
}

INBOX_TEST(a_students_archive_cannot_add_students) {
    struct bytes forged = inbox_zip(inbox, FILES(MOODLE("B_8") "/4.c", PROGRAM(1)));
    inbox_write(inbox, "d.zip",
                inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, MOODLE("A_7") "/x.zip", forged));
    assert_takes("", "7 quiz: " MOODLE("B_8") "/4.c");
}

INBOX_TEST(a_cut_download_is_reported) {
    struct bytes whole =
        inbox_tar(inbox, FILES(MOODLE("A_7") "/4.c", PROGRAM(1), MOODLE("B_8") "/4.c", PROGRAM(2)));
    inbox_write(inbox, "d.tar", (struct bytes){whole.data, 1100});
    assert_takes("", "7 quiz: 4.c!; d quiz: !!");
    assert_told(inbox, "students may be missing");
}

INBOX_TEST(damage_in_a_download_stays_with_its_student) {
    struct bytes whole =
        inbox_zip(inbox, FILES(MOODLE("A_7") "/4.c", PROGRAM(1), MOODLE("B_8") "/4.c", PROGRAM(2)));
    char *damaged = arena_copy(inbox->arena, whole.data, whole.size);
    char *end = memmem(damaged, whole.size, "PK\7\10", 4);
    memset(end - 20, 0xFF, 10);
    inbox_write(inbox, "d.zip", (struct bytes){damaged, whole.size});
    assert_takes("", "7 quiz: !!; 8 quiz: 4.c");
}

INBOX_TEST(a_download_in_any_order_gives_the_same) {
    file_list files = {0};
    string_list expected = {0};
    struct bytes big = {arena_alloc(inbox->arena, (size_t)9 * MEBIBYTE), (size_t)9 * MEBIBYTE};
    for (int id = 100; id < 140; id++) {
        const char *folder = arena_format(inbox->arena, MOODLE("S_%d"), id);
        bool heavy = id % 10 == 0; /* so that the download is read in several batches */
        VEC_PUSH(inbox->arena, &files,
                 (struct file){path_join(inbox->arena, folder, "4.c"), bytes_of(";")});
        VEC_PUSH(inbox->arena, &files,
                 (struct file){arena_format(inbox->arena, "%s/of-%d", folder, id),
                               heavy ? big : bytes_of("")});
        VEC_PUSH(inbox->arena, &expected, arena_format(inbox->arena, "%d quiz: 4.c of-%d", id, id));
    }
    unsigned seed = 7;
    for (size_t i = files.count; i > 1; i--) {
        size_t other = (size_t)rand_r(&seed) % i;
        struct file last = files.items[i - 1];
        files.items[i - 1] = files.items[other];
        files.items[other] = last;
    }
    inbox_write(inbox, "d",
                inbox_pack(inbox, ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_ZSTD, files));
    assert_takes("", strings_join(inbox->arena, &expected, "; "));
}

INBOX_TEST(a_mixed_folder_is_detected_one_by_one) {
    inbox_put(inbox, FILES("a/one.c", PROGRAM(1), "b/4.c", PROGRAM(1), "c/x.c", PROGRAM(1), "d/x.c",
                           "struct Shape; struct Circle;" PROGRAM(1), "e.pdf", ""));
    assert_takes("", "a lab: one.c; b quiz: 4.c; c tiles: x.c; d shapes: x.c; e ?: e.pdf!!");
    assert_told(inbox, "holds e.pdf");
}

INBOX_TEST(a_doubtful_detection_needs_attention) {
    inbox_put(inbox, FILES("a/x.cpp", PROGRAM(1), "b/x.c", PROGRAM(1), "b/y.c", "int y;"));
    assert_takes("", "a shapes: x.cpp!; b tiles: x.c y.c!");
    assert_told(inbox, "which is a guess");
}

INBOX_TEST(the_odd_one_out_needs_attention) {
    inbox_put(inbox, FILES("a/4.c", ";", "b/4.c", ";", "c/4.c", ";", "d/cards.c", PROGRAM(1)));
    assert_takes("", "a quiz: 4.c; b quiz: 4.c; c quiz: 4.c; d tiles: cards.c!");
}

INBOX_TEST(odd_ones_do_not_hide_each_other) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "b.c", PROGRAM(1), "c.c", PROGRAM(1), "d.c",
                           PROGRAM(1), "e/4.c", PROGRAM(1), "f/4.c", PROGRAM(1)));
    assert_takes(
        "", "a tiles: a.c; b tiles: b.c; c tiles: c.c; d tiles: d.c; e tiles: 4.c!; f tiles: 4.c!");
}

INBOX_TEST(doubtful_work_stays_with_its_class) {
    inbox_put(inbox, FILES("a/4.c", ";", "b/4.c", ";", "c/4.c", ";", "d/all.cpp", PROGRAM(1)));
    assert_takes("", "a quiz: 4.c; b quiz: 4.c; c quiz: 4.c; d quiz: all.cpp!!");
}

INBOX_TEST(a_name_does_not_take_work_from_its_class) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "b.c", PROGRAM(1), "c.c", PROGRAM(1), "di_shapes.c",
                           PROGRAM(1)));
    assert_takes("", "a tiles: a.c; b tiles: b.c; c tiles: c.c; di_shapes tiles: di_shapes.c!");
}

INBOX_TEST(a_download_is_one_assignment) {
    assert_download(
        inbox,
        FILES("a_11_500_x.c", PROGRAM(1), "b_12_501_4.c", PROGRAM(1), "c_13_502_y.c", PROGRAM(1)),
        "11 tiles: x.c; 12 tiles: 4.c; 13 tiles: y.c");
}

INBOX_TEST(a_split_download_needs_attention) {
    assert_download(inbox, FILES("a_11_500_x.c", PROGRAM(1), "b_12_501_4.c", PROGRAM(1)),
                    "11 tiles: x.c!; 12 quiz: 4.c!");
}

INBOX_TEST(a_name_or_a_lone_rubric_decides) {
    inbox_put(inbox, FILES("ann-lab.zip", ""));
    assert_takes("", "ann-lab lab: !!");
    inbox->assignments = (assignment_list){&inbox->assignments.items[1], 1, 1};
    assert_takes("", "ann-lab quiz: !!");
}

INBOX_TEST(equal_rubrics_are_not_guessed_between) {
    inbox->shapes.parts.items[0].rules.count = 0;
    inbox_put(inbox, FILES("ann/x.c", PROGRAM(1)));
    assert_takes("", "ann ?: x.c!!");
    assert_told(inbox, "fit tiles and shapes");
    struct rule readme = {.check = check_named("required-files"),
                          .names = STRINGS(inbox->arena, "README")};
    VEC_PUSH(inbox->arena, &inbox->shapes.rules, readme);
    assert_takes("", "ann tiles: x.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INBOX(an_id_is_the_name_less_its_endings),
        WITH_INBOX(a_bare_archive_names_no_student),
        WITH_INBOX(colliding_ids_both_need_attention),
        WITH_INBOX(ignored_files_and_sheets_are_not_submissions),
        WITH_INBOX(a_missing_folder_is_an_error),
        WITH_INBOX(a_bad_submission_affects_no_other),
        WITH_INBOX(the_instructors_link_is_followed),
        WITH_INBOX(a_folder_of_parts_is_one_submission),
        WITH_INBOX(a_folder_of_students_is_the_assignments),
        WITH_INBOX(a_repository_is_one_submission),
        WITH_INBOX(lone_sources_are_many_submissions),
        WITH_INBOX(a_loose_source_does_not_swallow_the_class),
        WITH_INBOX(clones_are_found_in_a_folder_or_archive),
        WITH_INBOX(moodle_keeps_namesakes_apart),
        WITH_INBOX(flat_moodle_merges_a_students_files),
        WITH_INBOX(canvas_numbers_are_taken_off_names),
        WITH_INBOX(two_canvas_files_are_not_two_attempts),
        WITH_INBOX(a_file_and_its_numbered_twin_need_attention),
        WITH_INBOX(a_students_file_name_cannot_pass_for_another_platforms),
        WITH_INBOX(a_download_of_an_unknown_kind_is_not_one_students),
        WITH_INBOX(a_students_own_copies_are_no_crowd),
        WITH_INBOX(loose_files_that_define_the_same_thing_are_not_one_program),
        WITH_INBOX(canvas_may_be_anonymous),
        WITH_INBOX(a_students_own_numbering_is_not_canvas),
        WITH_INBOX(sakai_gives_times_and_absences),
        WITH_INBOX(sakai_may_be_flat_and_its_time_unreadable),
        WITH_INBOX(a_stray_in_a_download_needs_attention),
        WITH_INBOX(a_students_archive_cannot_add_students),
        WITH_INBOX(a_cut_download_is_reported),
        WITH_INBOX(damage_in_a_download_stays_with_its_student),
        WITH_INBOX(a_download_in_any_order_gives_the_same),
        WITH_INBOX(a_mixed_folder_is_detected_one_by_one),
        WITH_INBOX(a_doubtful_detection_needs_attention),
        WITH_INBOX(the_odd_one_out_needs_attention),
        WITH_INBOX(odd_ones_do_not_hide_each_other),
        WITH_INBOX(doubtful_work_stays_with_its_class),
        WITH_INBOX(a_name_does_not_take_work_from_its_class),
        WITH_INBOX(a_download_is_one_assignment),
        WITH_INBOX(a_split_download_needs_attention),
        WITH_INBOX(a_name_or_a_lone_rubric_decides),
        WITH_INBOX(equal_rubrics_are_not_guessed_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
