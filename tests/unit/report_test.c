#include "report/report.h"

#include "../support/report_sample.h"
#include "report/content/changes.h"
#include "report/formats/json_report.h"

#include <string.h>
#include <sys/stat.h>

static void grade(struct sample *sample) {
    sample_score(sample);
    sample_write(sample);
}

static const char *changes(struct sample *sample) {
    grade(sample);
    return sample_read(sample, "changes.txt");
}

static void report_json_has_the_promised_fields(void **state) {
    struct work *work = sample_add(*state, "ann");
    sample_wrong(*state, work, SAMPLE_BASIC, "1 2\n3 5\n");
    sample_leak(*state, work);
    sample_unbuilt(*state, sample_add(*state, "bob"), PART_GRADER_ERROR);
    grade(*state);
    const char *text = sample_read(*state, "report.json");
    json_auto_t *report = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_int_equal(json_array_size(json_object_get(report, "submissions")), 2);
    assert_has(text, "{\"format\":1,\"assignment\":\"hw1\",");
    assert_has(text, "\"status\":\"graded\",\"score\":5,\"max_score\":15,\"automatic\":5,"
                     "\"pending\":5,\"notes\":[]");
    assert_has(text, "{\"name\":\"basic\",\"verdict\":\"wrong-output\",\"score\":0,\"max_score\":5,"
                     "\"checks\":{\"asan\":\"findings\",\"valgrind\":\"clean\"},\"findings\":"
                     "[{\"kind\":\"leak\",\"tool\":\"asan\",\"file\":\"sort.c\",\"line\":3,"
                     "\"diagnosis\":null}],\"diagnosis\":null}");
    assert_has(text, "\"status\":\"needs-attention\",\"score\":null");
    assert_has(text, "\"status\":\"grader-error\",\"score\":null");
    assert_has(text, "{\"name\":\"no-qsort\",\"passed\":null");
}

static void an_empty_class_has_valid_reports(void **state) {
    grade(*state);
    json_auto_t *report = json_loads(sample_read(*state, "report.json"), 0, NULL);
    assert_true(json_is_array(json_object_get(report, "submissions")));
    assert_has(sample_read(*state, "results.tap"), "1..0");
}

static void an_unknown_mark_is_blank_in_grades(void **state) {
    sample_add(*state, "ann")->submission->name = "=Lee, Ann";
    sample_unreadable(*state, sample_add(*state, "bob"));
    grade(*state);
    assert_string_equal(sample_read(*state, "grades.csv"),
                        "id,name,status,score,max_score,automatic,pending,sort,bonus,notes\n"
                        "ann,\"'=Lee, Ann\",graded,10,15,10,5,10,0,\n"
                        "bob,,needs-attention,,15,,5,,,The archive is cut short.\n");
}

static void references_neither_appear_in_grades_nor_destroy_them(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann");
    grade(sample);
    const char *grades = sample_read(sample, "grades.csv");
    const char *report = sample_read(sample, "report.json");
    sample->work.works.count = 0;
    sample->work.references = true;
    sample_add(sample, "reference");
    assert_has(changes(sample), "grades.previous.csv");
    assert_int_equal(count_pieces(sample_read(sample, "grades.csv"), "\n"), 1);
    sample_wrong(sample, sample->work.works.items, SAMPLE_BASIC, "1 2\n3 5\n");
    grade(sample);
    assert_string_equal(sample_read(sample, "grades.previous.csv"), grades);
    assert_string_equal(sample_read(sample, "report.previous.json"), report);
}

static void a_student_who_left_loses_their_files_but_not_their_mark(void **state) {
    struct sample *sample = *state;
    struct error error;
    sample_add(sample, "ann");
    sample_add(sample, "bob");
    grade(sample);
    assert_true(file_write(arena_format(sample->arena, "%s/hw1/feedback/notes.pdf", sample->out),
                           bytes_of("mine"), &error));
    sample->work.works.count = 1;
    assert_has(changes(sample), "No longer here (1): bob\n");
    assert_null(sample_read(sample, "feedback/bob.txt"));
    assert_null(sample_read(sample, "feedback/bob.html"));
    assert_null(sample_read(sample, "source/bob.html"));
    assert_non_null(sample_read(sample, "feedback/ann.txt"));
    assert_non_null(sample_read(sample, "feedback/notes.pdf"));
    assert_has(sample_read(sample, "grades.previous.csv"), "\nbob,");
}

static void a_mark_that_becomes_unknown_is_kept(void **state) {
    struct work *work = sample_add(*state, "ann");
    grade(*state);
    sample_unreadable(*state, work);
    assert_has(changes(*state), "- ann: 10 -> no mark\n");
    assert_has(sample_read(*state, "changes.txt"), "new note: The archive is cut short.");
    assert_has(sample_read(*state, "grades.previous.csv"), "ann,,graded,10");
}

static ino_t inode(struct sample *sample, const char *name) {
    struct stat status;
    assert_int_equal(stat(arena_format(sample->arena, "%s/hw1/%s", sample->out, name), &status), 0);
    return status.st_ino;
}

static void unchanged_files_are_not_rewritten(void **state) {
    static const char *const names[] = {"report.json", "index.html", "feedback/ann.html",
                                        "students/ann.html", "similarity.html"};
    struct work *work = sample_add(*state, "ann");
    assert_null(changes(*state));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ino_t before = inode(*state, names[i]);
        sample_sort(work)->cases.items[0].cpu_ms += 7;
        assert_string_equal(changes(*state), CHANGES_NONE);
        assert_int_equal(inode(*state, names[i]), before);
    }
    assert_null(sample_read(*state, "grades.previous.csv"));
}

static void a_folder_that_cannot_be_written_is_a_grader_error(void **state) {
    struct sample *sample = *state;
    struct error error;
    sample_add(sample, "ann");
    sample_score(sample);
    assert_false(report_write(&sample->gradebook, path_join(sample->arena, sample->out, "basic.in"),
                              &error));
    assert_int_equal(error.status, STATUS_GRADER_ERROR);
    assert_has(error.message, "basic.in");
}

static void a_new_verdict_and_source_are_named(void **state) {
    sample_add(*state, "ann");
    struct work *bob = sample_add(*state, "bob");
    grade(*state);
    sample_wrong(*state, bob, SAMPLE_BASIC, "1 2\n3 5\n");
    bob->units.items[0].source = hash_bytes(bytes_of("other"));
    sample_add(*state, "cy");
    assert_string_equal(changes(*state),
                        "New since the last run (1): cy\n"
                        "1 mark moved since the last run:\n"
                        "- bob: 10 -> 5 (-5)\n"
                        "    - part sort: the source is new\n"
                        "    - part sort: case basic went from passed to wrong-output (5 -> 0)\n");
}

static void a_new_weight_is_named(void **state) {
    struct sample *sample = *state;
    sample_wrong(sample, sample_add(sample, "ann"), SAMPLE_BASIC, "1 2\n3 5\n");
    grade(sample);
    sample->assignment.parts.items[0].cases.items[SAMPLE_TRICKY].weight = 3;
    assert_has(changes(sample), "- ann: 5 -> 7.5 (+2.5)\n    - part sort: the weight of 2 cases");
}

static void removed_and_added_cases_are_named(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    sample_wrong(sample, work, SAMPLE_TRICKY, "1 2\nx\n");
    grade(sample);
    sample->assignment.parts.items[0].cases.count = sample_sort(work)->cases.count = 1;
    assert_has(changes(sample), "case tricky was removed (wrong-output, 0 of 5)");
    sample->assignment.parts.items[0].cases.count = sample_sort(work)->cases.count = 2;
    assert_has(changes(sample), "case tricky was added (wrong-output, 0 of 5)");
}

static void rules_and_costs_are_named(void **state) {
    struct sample *sample = *state;
    struct part *sort = sample->assignment.parts.items;
    struct work *work = sample_add(sample, "ann");
    sample_leak(sample, work);
    grade(sample);
    sample_break_rule(sample, work);
    assert_has(changes(sample), "rule no-qsort went from kept to broken (0 -> -2)");
    sort->rules.items[0].cost = 3;
    assert_has(changes(sample), "rule no-qsort has other marks in the rubric (-2 -> -3)");
    sort->finding_costs[FINDING_LEAK] = 1;
    assert_has(changes(sample), "the cost of leak findings changed (none -> -1)");
}

static void lateness_and_a_persons_entry_are_named(void **state) {
    struct sample *sample = *state;
    struct submission *submission = sample_add(sample, "ann")->submission;
    submission->has_time = true;
    submission->handed_in = 5000;
    grade(sample);
    sample->assignment.policy =
        (struct policy){.has_deadline = true, .deadline = 1000, .percent_per_day = 10};
    assert_has(changes(sample), "- ann: 10 -> 9 (-1)\n    - late adjustment none -> -1 (");
    sample->assignment.manual.items[0].has_default = true;
    sample->assignment.manual.items[0].default_marks = 4;
    assert_has(changes(sample), "a person's entry for style changed (none -> 4)");
}

static void students_who_share_an_id_are_compared_apart(void **state) {
    sample_add(*state, "ann")->submission->origin = "ann.tar";
    sample_wrong(*state, sample_add(*state, "ann"), SAMPLE_BASIC, "1 2\n3 5\n");
    grade(*state);
    ((struct sample *)*state)->work.sandbox = "uid";
    assert_string_equal(changes(*state), CHANGES_NONE);
}

static void a_report_that_cannot_be_compared_is_kept(void **state) {
    struct sample *sample = *state;
    struct error error;
    static const char other[] = "{\n  \"format\": 2\n}\n";
    assert_true(file_write(arena_format(sample->arena, "%s/hw1/report.json", sample->out),
                           bytes_of(other), &error));
    sample_add(sample, "ann");
    assert_has(changes(sample), "marks were not compared");
    assert_string_equal(sample_read(sample, "report.previous.json"), other);
}

static struct changes compare_with(struct sample *sample, char *earlier, size_t size) {
    FILE *file = fmemopen(earlier, size, "r");
    struct changes found = changes_since(sample->arena, file, &sample->gradebook);
    fclose(file);
    return found;
}

static void a_damaged_report_never_passes_for_whole(void **state) {
    struct sample *sample = *state;
    sample_leak(sample, sample_add(sample, "ann"));
    sample_score(sample);
    struct bytes whole = json_report(sample->arena, &sample->gradebook);
    sample_break_rule(sample, sample->work.works.items);
    sample_score(sample);
    unsigned seed = 1;
    for (int trial = 0; trial < 300; trial++) {
        char *copy = arena_copy(sample->arena, whole.data, whole.size);
        size_t size = 1 + (size_t)rand_r(&seed) % (whole.size - 2);
        assert_true(compare_with(sample, copy, size).loses_marks);
        copy[size] = "\"[]{}:,0x\n"[rand_r(&seed) % 10];
        struct changes found = compare_with(sample, copy, whole.size);
        assert_true(found.loses_marks || strstr(found.text, "- ann: "));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(report_json_has_the_promised_fields),
        SAMPLE_TEST(an_empty_class_has_valid_reports),
        SAMPLE_TEST(an_unknown_mark_is_blank_in_grades),
        SAMPLE_TEST(references_neither_appear_in_grades_nor_destroy_them),
        SAMPLE_TEST(a_student_who_left_loses_their_files_but_not_their_mark),
        SAMPLE_TEST(a_mark_that_becomes_unknown_is_kept),
        SAMPLE_TEST(unchanged_files_are_not_rewritten),
        SAMPLE_TEST(a_folder_that_cannot_be_written_is_a_grader_error),
        SAMPLE_TEST(a_new_verdict_and_source_are_named),
        SAMPLE_TEST(a_new_weight_is_named),
        SAMPLE_TEST(removed_and_added_cases_are_named),
        SAMPLE_TEST(rules_and_costs_are_named),
        SAMPLE_TEST(lateness_and_a_persons_entry_are_named),
        SAMPLE_TEST(students_who_share_an_id_are_compared_apart),
        SAMPLE_TEST(a_report_that_cannot_be_compared_is_kept),
        SAMPLE_TEST(a_damaged_report_never_passes_for_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
