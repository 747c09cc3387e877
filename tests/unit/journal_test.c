/* The review page's journals: how they are read and written, and what they do to a mark. */
#include "../support/classroom.h"

#include "base/encoding.h"
#include "report/content/explanation.h"
#include "report/content/feedback.h"
#include "report/formats/json_report.h"
#include "score/subjects.h"
#include "sheets/journal_append.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

enum {
    PAT,
    LEE
};

/* `fields` are JSON, with ' for ". */
static const char *line(struct classroom *room, int marker, const char *id, const char *fields) {
    return arena_format(room->arena,
                        "{\"format\": 1, \"at\": \"2027-01-20T10:00:00Z\", \"by\": \"%s\", "
                        "\"id\": \"%s\", %s}\n",
                        marker == PAT ? "pat" : "lee", id,
                        text_replace(room->arena, fields, "'", "\""));
}

static void add(struct classroom *room, int marker, const char *id, const char *fields) {
    const char **journal = &room->journals[marker];
    *journal =
        arena_format(room->arena, "%s%s", *journal ? *journal : "", line(room, marker, id, fields));
}

#define ENTRY(who, column, value)                                                                  \
    "'change': 'entry', " who ", 'column': '" column "', 'value': '" value "'"
#define ANN "'student': 'ann'"
#define STYLE(value) ENTRY(ANN, "style", value)
#define WORDS(id, more) "'change': 'comment', 'comment': '" id "', 'text': 'Name it', " more

/* Ann and Bob earn all 20 of the automatic marks, from a file sum.c. Style is worth 5. */
static void enrol(struct classroom *room) {
    classroom_item(room, "style", MANUAL_MARKS, 5);
    classroom_item(room, "layout", MANUAL_DEDUCTION, 2);
    for (size_t i = 0; i < 2; i++) {
        struct work *work = classroom_work(room, i ? "bob" : "ann", 4);
        VEC_PUSH(room->arena, &work->units.items[0].files,
                 (struct stored_file){"sum.c", "hw/sum.c", hash_bytes(bytes_of("first"))});
    }
}

static void place(struct classroom *room, const char *id, const char *student, const char *comment,
                  int at) {
    struct hash content = hash_bytes(bytes_of("first"));
    add(room, PAT, id,
        arena_format(room->arena,
                     "'change': 'place', 'student': '%s', 'comment': '%s', 'file': 'hw/sum.c', "
                     "'first': %d, 'last': %d, 'quote': 'int <x>;\\n', 'source': '%s'",
                     student, comment, at, at, source_stamp(room->arena, &content)));
}

static void assert_withheld(struct classroom *room, const char *note) {
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_false(ann->known);
    assert_int_equal(ann->status, MARK_NEEDS_ATTENTION);
    assert_noted(ann, NOTE_WITHHOLDS, note);
    assert_true(classroom_mark(room, "bob")->known);
}

CLASSROOM_TEST(a_change_replaces_only_those_that_it_names) {
    enrol(room);
    add(room, LEE, "b", STYLE("2") ", 'replaces': ['a']");
    add(room, PAT, "a", STYLE("4"));
    assert_mark(classroom_mark(room, "ann")->score, 22);
    add(room, PAT, "c", STYLE("2,0"));
    assert_mark(classroom_mark(room, "ann")->score, 22);
    add(room, PAT, "d", STYLE("3") ", 'replaces': ['c']");
    add(room, PAT, "o", ENTRY(ANN, "override", "9"));
    assert_withheld(room, "two entries under 'style': '2' (lee) and '3' (pat)");
    add(room, LEE, "e", STYLE("") ", 'replaces': ['b', 'd', 'o']");
    assert_mark(classroom_mark(room, "ann")->pending, 5);
}

CLASSROOM_TEST(the_sheet_gives_way_only_to_a_marker_who_saw_it) {
    enrol(room);
    room->marks = "id,style,deduction\nann,3,1\n";
    add(room, PAT, "a", STYLE("4"));
    assert_withheld(room, "hw.csv, row 2)");
    add(room, PAT, "b", STYLE("4") ", 'sheet': '3,0', 'replaces': ['a']");
    assert_mark(classroom_mark(room, "ann")->score, 23);
    room->marks = "id,style\nann,1\n";
    assert_withheld(room, "'4' (pat) and '1' (");
    room->marks = "id,style\nann,4\n";
    assert_mark(classroom_mark(room, "ann")->score, 24);
    room->marks = "id,excused\nann,yes\n";
    add(room, PAT, "o", ENTRY(ANN, "override", "9"));
    assert_withheld(room, "both an excusal and an override");
}

CLASSROOM_TEST(the_sheet_shows_what_the_page_has) {
    enrol(room);
    add(room, PAT, "a", STYLE("4"));
    classroom_mark(room, "ann");
    subject_list subjects = {0};
    assert_true(
        subjects_list(room->arena, &room->gradebook, &room->sheets, &subjects, &room->error));
    marks_sheet_refresh(room->arena, &room->sheets.marks, &room->assignment, &subjects);
    room->marks = table_bytes(room->arena, &room->sheets.marks.table).data;
    assert_has(room->marks, "on review page (read only)");
    assert_has(room->marks, ",style: 4\n");
    add(room, PAT, "b", STYLE("1") ", 'replaces': ['a']");
    assert_mark(classroom_mark(room, "ann")->score, 21);
}

CLASSROOM_TEST(a_comment_costs_once_and_changes_for_all) {
    enrol(room);
    room->marks = "id,style\n(default),5\n";
    add(room, PAT, "c", WORDS("c", "'cost': 1.5"));
    place(room, "p1", "ann", "c", 7);
    place(room, "p2", "ann", "c", 3);
    place(room, "p3", "bob", "c", 1);
    assert_mark(classroom_mark(room, "ann")->score, 23.5);
    assert_mark(classroom_mark(room, "ann")->automatic, 20);
    add(room, LEE, "c2", WORDS("c", "'cost': 8, 'item': 'style', 'replaces': ['c']"));
    assert_mark(classroom_mark(room, "bob")->score, 20);
    add(room, LEE, "c3", WORDS("c", "'cost': 8, 'item': 'layout', 'replaces': ['c2']"));
    assert_mark(classroom_mark(room, "bob")->score, 23);
    add(room, LEE, "r", "'change': 'remove', 'student': 'bob', 'comment': 'c', 'replaces': ['p3']");
    assert_mark(classroom_mark(room, "bob")->score, 25);
    add(room, PAT, "c4", WORDS("c", "'cost': 1, 'replaces': ['c']"));
    assert_withheld(room, "gave a comment different costs");
}

CLASSROOM_TEST(a_comment_on_changed_source_is_kept_and_flagged) {
    enrol(room);
    add(room, PAT, "c", WORDS("c", "'cost': 1"));
    place(room, "p", "ann", "c", 7);
    const struct student_mark *ann = classroom_mark(room, "ann");
    assert_int_equal(ann->status, MARK_GRADED);
    assert_has(feedback_text(room->arena, &room->gradebook, ann).data,
               "* hw/sum.c, line 7 (1 off)\n  You wrote:\n       7 | int <x>;\n  Comment: Name it");
    assert_has(feedback_html(room->arena, &room->gradebook, ann).data, "int &lt;x&gt;;");
    assert_null(strstr(feedback_text(room->arena, &room->gradebook, ann).data, "pat"));
    assert_has(explanation_text(room->arena, &room->gradebook, ann),
               "pat placed 'Name it' at hw/sum.c, line 7");

    room->work.works.items[0].units.items[0].files.items[0].content = hash_bytes(bytes_of("next"));
    ann = classroom_mark(room, "ann");
    assert_mark(ann->score, 19);
    assert_noted(ann, NOTE_ATTENTION, "has since changed");
    assert_has(feedback_text(room->arena, &room->gradebook, ann).data, "The file has changed");
    assert_has(json_report(room->arena, &room->gradebook).data,
               "\"line\":7,\"last_line\":7,\"text\":\"Name it\",\"cost\":1,\"item\":null,"
               "\"stale\":true");
    add(room, PAT, "s", STYLE("4") ", 'source': 'src-earlier'");
    add(room, PAT, "q", ENTRY(ANN, "reviewed", "yes") ", 'source': 'src-earlier'");
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_NEEDS_ATTENTION);
    add(room, PAT, "r", ENTRY(ANN, "reviewed", "yes") ", 'replaces': ['q']");
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_GRADED);
}

CLASSROOM_TEST(what_cannot_be_used_is_never_dropped_in_silence) {
    enrol(room);
    add(room, PAT, "a", ENTRY("'student': 'zed'", "style", "1"));
    add(room, PAT, "b", ENTRY(ANN, "design", "1"));
    add(room, PAT, "c", STYLE("6"));
    place(room, "p", "ann", "unsent", 1);
    assert_withheld(room, "'6' is not from 0 to 5");
    assert_withheld(room, "whose words are in a file that is missing");
    assert_int_equal(room->gradebook.unplaced.count, 2);
    assert_has(room->gradebook.unplaced.items[0], "the student 'zed' are not in effect");
    assert_has(room->gradebook.unplaced.items[1], "the item 'design' are not in effect");
}

CLASSROOM_TEST(a_teams_entry_is_each_members_unless_they_have_their_own) {
    enrol(room);
    classroom_work(room, "red", 2);
    room->groups = "team,members\nred,cy,di\n";
    add(room, PAT, "a", ENTRY("'team': 'red'", "style", "4"));
    add(room, PAT, "b", ENTRY("'student': 'di'", "style", "1"));
    assert_mark(classroom_mark(room, "cy")->score, 14);
    assert_mark(classroom_mark(room, "di")->score, 11);
}

CLASSROOM_TEST(a_row_that_is_a_teams_only_one_must_agree_with_the_page) {
    static const char *const teams[][2] = {{"red", "red,cy\n"}, {"cy", "cy,cy,di\n"}};
    enrol(room);
    struct submission *submission = classroom_work(room, "red", 2)->submission;
    for (size_t i = 0; i < COUNT_OF(teams); i++) {
        submission->id = teams[i][0];
        room->groups = teams[i][1];
        room->journals[PAT] = NULL;
        add(room, PAT, "a",
            arena_format(room->arena, ENTRY("'team': '%s'", "style", "4"), teams[i][0]));
        room->marks = "id,style\ncy,4\n";
        assert_mark(classroom_mark(room, "cy")->score, 14);
        room->marks = "id,style\ncy,2\n";
        assert_noted(classroom_mark(room, "cy"), NOTE_WITHHOLDS, "and '4' (pat)");
        add(room, PAT, "b", ENTRY("'student': 'cy'", "style", "2") ", 'sheet': '2'");
        assert_mark(classroom_mark(room, "cy")->score, 12);
    }
}

CLASSROOM_TEST(what_was_entered_before_the_work_had_a_team_is_shared_or_flagged) {
    enrol(room);
    add(room, PAT, "c", WORDS("c", "'cost': 5"));
    place(room, "p", "ann", "c", 7);
    room->groups = "ann,ann,cy\n";
    assert_mark(classroom_mark(room, "ann")->score, 15);
    assert_mark(classroom_mark(room, "cy")->score, 15);
    assert_int_equal(classroom_mark(room, "cy")->status, MARK_GRADED);
    add(room, PAT, "d", ENTRY(ANN, "deduction", "1"));
    assert_noted(classroom_mark(room, "cy"), NOTE_ATTENTION, "for that member alone");
    assert_int_equal(classroom_mark(room, "ann")->status, MARK_GRADED);
    room->marks = "id,deduction\ncy,0\n";
    assert_int_equal(classroom_mark(room, "cy")->status, MARK_GRADED);
}

CLASSROOM_TEST(copies_conflicts_and_a_torn_end_are_read_but_damage_is_refused) {
    enrol(room);
    const char *one = line(room, PAT, "a", STYLE("4"));
    room->journals[LEE] = one;
    room->journals[PAT] = arena_format(
        room->arena,
        "\xef\xbb\xbf<<<<<<< HEAD\r\n%s=======\n\n%s>>>>>>> main\n{\"format\": 1, \"ch", one,
        line(room, PAT, "b", ENTRY(ANN, "deduction", "1")));
    assert_mark(classroom_mark(room, "ann")->score, 23);
    assert_int_equal(room->sheets.journal.changes.count, 2);
    assert_has(room->sheets.notices.items[0], "line 7 was cut short");
    room->journals[PAT] = "";
    assert_mark(classroom_mark(room, "ann")->score, 24);
    assert_has(room->sheets.notices.items[0], "pat.jsonl: is empty");

    const char *const damaged[][2] = {
        {"{\"format\": 1, \"ch\n", "pat.jsonl: line 1: it is not JSON"},
        {"{\"format\": 1,, \"id\": \"a\"} ", "pat.jsonl: line 1: it is not JSON"},
        {"{\"format\": 2}\n", "not in format 1"},
        {line(room, PAT, "a", STYLE("5")), "but differs from it"},
        {line(room, PAT, "x", WORDS("c", "'cost': -1")), "'cost' should be a number"},
        {line(room, PAT, "x", "'change': 'entry', " ANN), "'column' should be text"},
        {line(room, PAT, "x", "'change': 'place', 'comment': 'c', 'file': 'a', " ANN), "a range"},
    };
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        room->journals[PAT] = damaged[i][0];
        classroom_refuses(room, damaged[i][1]);
    }
}

static size_t count_saved(struct classroom *room, const char *folder) {
    struct faults faults = {.arena = room->arena};
    string_list notices = {0};
    struct journal journal = journal_read(room->arena, folder, &faults, &notices);
    assert_int_equal(faults.lines.count + notices.count, 0);
    return journal.changes.count;
}

CLASSROOM_TEST(adding_to_a_file_keeps_every_whole_line) {
    struct arena *arena = room->arena;
    const char *folder = folder_make_temporary(arena, &room->error);
    const char *path = path_join(arena, folder, "pat.jsonl");
    struct bytes first = bytes_of(line(room, PAT, "a", STYLE("4")));
    struct bytes second = bytes_of(line(room, PAT, "b", STYLE("4")));
    struct bytes starts[] = {bytes_trim_end(first, "\n"),
                             bytes_of(arena_format(arena, "%s{\"form", first.data)),
                             bytes_of(text_replace(arena, first.data, "\n", "\r")), first};
    assert_true(encoding_convert(arena, first, "UTF-8", "UTF-16", &starts[3]));
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        assert_true(file_write(path, starts[i], &room->error));
        assert_true(journal_append(folder, "pat", second, &room->error));
        assert_int_equal(count_saved(room, folder), 2);
    }

    assert_true(file_write(path, bytes_of("{mistyped}"), &room->error));
    assert_true(journal_append(folder, "pat", second, &room->error));
    assert_true(file_holds(path, bytes_of(arena_format(arena, "{mistyped}\n%s", second.data))));

    /* As when the disk fills in the middle of a line. */
    struct rlimit usual;
    assert_true(file_write(path, first, &room->error));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){first.size + 10, usual.rlim_max});
    bool saved = journal_append(folder, "pat", second, &room->error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_has(room->error.message, "pat.jsonl");
    assert_true(file_holds(path, first));
    assert_true(folder_remove(folder, &room->error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(a_change_replaces_only_those_that_it_names),
        IN_CLASSROOM(the_sheet_gives_way_only_to_a_marker_who_saw_it),
        IN_CLASSROOM(the_sheet_shows_what_the_page_has),
        IN_CLASSROOM(a_comment_costs_once_and_changes_for_all),
        IN_CLASSROOM(a_comment_on_changed_source_is_kept_and_flagged),
        IN_CLASSROOM(what_cannot_be_used_is_never_dropped_in_silence),
        IN_CLASSROOM(a_teams_entry_is_each_members_unless_they_have_their_own),
        IN_CLASSROOM(a_row_that_is_a_teams_only_one_must_agree_with_the_page),
        IN_CLASSROOM(what_was_entered_before_the_work_had_a_team_is_shared_or_flagged),
        IN_CLASSROOM(copies_conflicts_and_a_torn_end_are_read_but_damage_is_refused),
        IN_CLASSROOM(adding_to_a_file_keeps_every_whole_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
