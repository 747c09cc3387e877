#include "report/render/class_page.h"

#include "../support/report_sample.h"
#include "report/content/patterns.h"
#include "report/content/spread.h"
#include "report/render/source_page.h"

#include <string.h>

static void add_wrong(struct sample *sample, size_t count, size_t case_index, const char *output) {
    for (size_t i = 0; i < count; i++) {
        const char *id = arena_format(sample->arena, "s%02zu", sample->work.works.count);
        sample_wrong(sample, sample_add(sample, id), case_index, output);
    }
}

static struct case_rate rate_of(struct sample *sample, size_t case_index) {
    sample_score(sample);
    return patterns_case_rates(sample->arena, &sample->gradebook,
                               sample->assignment.parts.items)[case_index];
}

static void a_case_that_nearly_all_fail_is_suspect(void **state) {
    struct sample *sample = *state;
    add_wrong(sample, 4, SAMPLE_TRICKY, "1 2\nx\n");
    assert_false(rate_of(sample, SAMPLE_TRICKY).suspect);
    add_wrong(sample, 5, SAMPLE_TRICKY, "1 2\nx\n");
    sample_add(sample, "t1");
    sample_unbuilt(sample, sample_add(sample, "t2"), PART_BUILD_FAILED);
    assert_int_equal(rate_of(sample, SAMPLE_TRICKY).ran, 10);
    assert_true(rate_of(sample, SAMPLE_TRICKY).suspect);
    assert_int_equal(count_pieces(class_page(sample->arena, &sample->gradebook).data, ">suspect<"),
                     1);
    sample_add(sample, "t3");
    assert_false(rate_of(sample, SAMPLE_TRICKY).suspect);
}

static void a_team_counts_once(void **state) {
    struct sample *sample = *state;
    add_wrong(sample, 1, SAMPLE_BASIC, "1 2\nx\n");
    struct student_mark member = *sample_score(sample);
    VEC_PUSH(sample->arena, &sample->gradebook.students, member);
    assert_int_equal(patterns_find(sample->arena, &sample->gradebook).count, 0);
}

static void students_are_grouped_by_output_and_finding(void **state) {
    struct sample *sample = *state;
    add_wrong(sample, 1, SAMPLE_BASIC, "1 2\nalone\n");
    add_wrong(sample, 3, SAMPLE_BASIC, "1 2\nshared\n");
    for (size_t i = 1; i < 4; i++) {
        sample_wrong(sample, &sample->work.works.items[i], SAMPLE_TRICKY, "1 2\nshared\n");
    }
    sample_leak(sample, &sample->work.works.items[0]);
    sample_leak(sample, &sample->work.works.items[2]);
    sample_score(sample);
    pattern_list groups = patterns_find(sample->arena, &sample->gradebook);
    assert_int_equal(groups.count, 2);
    assert_string_equal(groups.items[0].title, "The same wrong output in sort, case basic");
    assert_int_equal(groups.items[0].students.count, 3);
    assert_int_equal(groups.items[0].cases.count, 2);
    assert_string_equal(groups.items[1].title, "Memory leak in sort");
    assert_string_equal(groups.items[1].students.items[1]->id, "s02");
}

static void the_spread_leaves_out_unknown_marks(void **state) {
    struct sample *sample = *state;
    sample->assignment.manual.count = 0;
    add_wrong(sample, 1, SAMPLE_BASIC, "1 2\nx\n");
    sample_add(sample, "t1");
    sample_unreadable(sample, sample_add(sample, "t2"));
    struct student_mark *first = sample_score(sample);
    struct spread spread = spread_of(&sample->gradebook);
    assert_memory_equal(spread.bins, ((size_t[]){0, 0, 0, 0, 0, 1, 0, 0, 0, 1}),
                        sizeof spread.bins);
    assert_float_equal(spread.median, 7.5, 0);
    first->score = 14;
    assert_float_equal(spread_of(&sample->gradebook).top, 20, 0);
}

static void those_who_need_attention_come_first(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann");
    sample_unreadable(sample, sample_add(sample, "zoe"));
    sample_score(sample);
    assert_has(class_page(sample->arena, &sample->gradebook).data,
               "<tbody>\n<tr><td><a href='feedback/zoe.html'>");
}

static void the_source_view_has_remarks_at_their_lines(void **state) {
    struct sample *sample = *state;
    sample_break_rule(sample, sample_add(sample, "ann"));
    sample_add(sample, "bob");
    const char *page = source_page(sample->arena, &sample->gradebook, sample_score(sample)).data;
    assert_has(page, "/* &lt;b&gt; */");
    assert_has(page, "NULL);\n</span><span class='remark'>↑ Rule no-qsort: calls qsort</span>");
    assert_has(page, "<a href='./bob.html'>Next: bob</a>");
}

static void a_source_lost_from_the_records_is_said_to_be(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann")->units.items[0].files.items[0].content = hash_bytes(bytes_of("x"));
    assert_has(source_page(sample->arena, &sample->gradebook, sample_score(sample)).data,
               "missing from the records");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(a_case_that_nearly_all_fail_is_suspect),
        SAMPLE_TEST(a_team_counts_once),
        SAMPLE_TEST(students_are_grouped_by_output_and_finding),
        SAMPLE_TEST(the_spread_leaves_out_unknown_marks),
        SAMPLE_TEST(those_who_need_attention_come_first),
        SAMPLE_TEST(the_source_view_has_remarks_at_their_lines),
        SAMPLE_TEST(a_source_lost_from_the_records_is_said_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
