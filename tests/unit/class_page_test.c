#include "report/render/class_page.h"

#include "../support/report_sample.h"
#include "report/content/patterns.h"
#include "report/content/spread.h"
#include "report/render/case_page.h"
#include "report/render/source_page.h"
#include "report/report.h"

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
    assert_int_equal(spread.bin_count, 10);
    assert_memory_equal(spread.bins, ((size_t[SPREAD_MOST_BINS]){[5] = 1, [9] = 1}),
                        sizeof spread.bins);
    assert_float_equal(spread.median, 7.5, 0);
    first->score = 14;
    assert_int_equal(spread_of(&sample->gradebook).bin_count, 14);
}

static void the_histogram_is_ticked_in_round_numbers(void **state) {
    static const struct {
        double top, width;
        size_t count;
    } scales[] = {{15, 1, 15},   {16, 2, 8},    {42.5, 5, 9},
                  {100, 10, 10}, {130, 10, 13}, {1000, 100, 10}};
    struct sample *sample = *state;
    sample_add(sample, "ann");
    struct student_mark *student = sample_score(sample);
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        student->score = scales[i].top;
        struct spread spread = spread_of(&sample->gradebook);
        assert_float_equal(spread.bin_width, scales[i].width, 0);
        assert_int_equal(spread.bin_count, scales[i].count);
        assert_int_equal(spread.bins[spread.bin_count - 1], 1);
    }
}

static const char *written(struct sample *sample, const char *name) {
    sample_score(sample);
    sample_write(sample);
    return sample_read(sample, name);
}

static void the_worst_case_is_first_and_leads_to_who_failed_it(void **state) {
    struct sample *sample = *state;
    add_wrong(sample, 1, SAMPLE_TRICKY, "1 2\n" HOSTILE "\n");
    add_wrong(sample, 2, SAMPLE_TRICKY, "1 2\nshared\nand more\n");
    sample_add(sample, "passes");
    sample_unbuilt(sample, sample_add(sample, "unbuilt"), PART_BUILD_FAILED);
    assert_has(written(sample, "index.html"),
               "in sort</h2><table>\n<tr><td><a href='cases/sort-2.html'>tricky</a>");
    assert_null(sample_read(sample, "cases/sort-1.html"));
    const char *page = sample_read(sample, "cases/sort-2.html");
    assert_has(page, "1 of 4 pass it. This case is hidden");
    assert_has(page, "SECRET");
    assert_has(page, "first</h2>\n<article class='bad'><h3>2 submissions: wrong output</h3><nav>"
                     "<a href='../students/s01.html'>s01</a><a href='../students/s02.html'>");
    assert_has(page, "shared\nand more\n</pre>");
    assert_has(page, "&lt;img src=x");
    assert_int_equal(count_pieces(page, "<img"), 0);
    assert_int_equal(count_pieces(page, "../students/"), 3);
    sample->work.works.count = 0;
    sample_add(sample, "passes");
    assert_null(written(sample, "cases/sort-2.html"));
    assert_null(sample_read(sample, "students/s01.html"));
}

static void a_case_page_names_a_thousand_students_and_stays_small(void **state) {
    struct sample *sample = *state;
    const char *tail =
        text_replace(sample->arena, arena_format(sample->arena, "%500s", ""), " ", "line\n");
    for (int i = 0; i < 1000; i++) {
        add_wrong(sample, 1, SAMPLE_BASIC, arena_format(sample->arena, "1 2\nway %d\n%s", i, tail));
    }
    struct case_rate rate = rate_of(sample, SAMPLE_BASIC);
    struct bytes page = case_page(sample->arena, &sample->gradebook, sample->assignment.parts.items,
                                  SAMPLE_BASIC, &rate);
    assert_int_equal(count_pieces(page.data, "../students/"), 1000);
    assert_int_equal(count_pieces(page.data, "<article"), MOST_WAYS_IN_FULL);
    assert_has(page.data, "<code>way 999</code>");
    assert_in_range(page.size, 1, 250000);
}

static void a_failed_build_is_named_in_the_table_and_marked_in_the_source(void **state) {
    struct sample *sample = *state;
    struct work *work = sample_add(sample, "ann");
    sample_unbuilt(sample, work, PART_BUILD_FAILED);
    sample_sort(work)->build_log = "sort.c:4:5: error: no <such> thing\n";
    assert_has(written(sample, "index.html"),
               "href='source/ann.html#part-sort'>build failed: sort</a>");
    const char *page = sample_read(sample, "source/ann.html");
    assert_has(page, "<section id='part-sort'>");
    assert_has(page, "NULL);\n</span><span class='remark'>↑ Build error: no &lt;such&gt; thing");
    assert_has(page, "sort.c:4:5: error:");
}

static void next_follows_the_tables_order(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann");
    sample_unreadable(sample, sample_add(sample, "bob"));
    sample_add(sample, "cat");
    assert_has(written(sample, "source/bob.html"),
               "'neighbours'><a href='./ann.html'>Next: ann</a></span>");
    assert_has(sample_read(sample, "students/ann.html"),
               "Previous: bob</a><a href='./cat.html'>Next: cat</a>");
    assert_has(sample_read(sample, "source/cat.html"), "Previous: ann</a></span>");
}

static void a_students_own_page_stands_alone(void **state) {
    struct sample *sample = *state;
    sample_wrong(sample, sample_add(sample, "ann"), SAMPLE_TRICKY, "1 2\nSECRET\n");
    sample_add(sample, "robert");
    const char *page = written(sample, "feedback/ann.html");
    assert_int_equal(count_pieces(page, "href="), count_pieces(page, "href='#"));
    assert_int_equal(count_pieces(page, "robert") + count_pieces(page, "SECRET") +
                         count_pieces(page, "<script"),
                     0);
    assert_has(sample_read(sample, "students/ann.html"), "<a href='../similarity.html#of-ann'>");
}

/* Gives how many links to other files the pages of a folder have. */
static size_t assert_links_lead_somewhere(struct arena *arena, const char *folder) {
    struct error error;
    string_list names = {0};
    size_t count = 0;
    assert_true(folder_list(arena, folder, &names, &error));
    VEC_EACH (name, &names) {
        struct bytes page = bytes_of("");
        assert_true(!text_ends_with(*name, ".html") ||
                    file_read(arena, path_join(arena, folder, *name), &page, &error));
        for (const char *at = page.data; (at = strstr(at, "href='"));) {
            at += strlen("href='");
            const char *target = arena_copy(arena, at, strcspn(at, "#'"));
            if (*target && !path_is_file(path_join(arena, folder, target))) {
                fail_msg("%s/%s links to %s", folder, *name, target);
            }
            count += *target != 0;
        }
    }
    return count;
}

static void no_link_dangles_even_while_marking_goes_on(void **state) {
    static const char *const folders[] = {"", "students", "source", "cases"};
    struct sample *sample = *state;
    struct error error;
    add_wrong(sample, 5, SAMPLE_TRICKY, "1 2\nx\n");
    sample_unreadable(sample, sample_add(sample, "torn"));
    sample_unbuilt(sample, sample_add(sample, "unbuilt"), PART_BUILD_FAILED);
    assert_has(written(sample, "similarity.html"), "has not been compared yet");
    const char *top = path_join(sample->arena, sample->out, "hw1");
    const char *incomplete = path_join(sample->arena, top, "incomplete");
    sample->work.incomplete = true;
    assert_true(report_write_pages(&sample->gradebook, incomplete, &error));
    for (size_t i = 0; i < 2 * COUNT_OF(folders); i++) {
        const char *folder = path_join(sample->arena, i % 2 ? incomplete : top, folders[i / 2]);
        assert_true(assert_links_lead_somewhere(sample->arena, folder) > 0);
    }
}

static void those_who_need_attention_come_first(void **state) {
    struct sample *sample = *state;
    sample_add(sample, "ann");
    sample_unreadable(sample, sample_add(sample, "zoe"));
    sample_score(sample);
    assert_has(class_page(sample->arena, &sample->gradebook).data,
               "<tbody>\n<tr data-student='zoe'><td><a href='students/zoe.html'>");
}

static void the_source_view_has_remarks_at_their_lines(void **state) {
    struct sample *sample = *state;
    sample_break_rule(sample, sample_add(sample, "ann"));
    sample_add(sample, "bob");
    const char *page = source_page(sample->arena, &sample->gradebook, sample_score(sample)).data;
    assert_has(page, "/* &lt;b&gt; */");
    assert_has(page, "NULL);\n</span><span class='remark'>↑ Rule no-qsort: calls qsort</span>");
    assert_has(page, "<a href='./bob.html'>Next: bob</a>");
    struct student_mark *ann = sample_score(sample);
    struct change place = {.by = "kim", .file = "hw1/Sort.c", .first = 4, .last = 4};
    VEC_PUSH(sample->arena, &ann->comments,
             (struct placed_comment){&place, .text = "Use <a loop>."});
    assert_has(source_page(sample->arena, &sample->gradebook, ann).data,
               "calls qsort</span><span class='remark'>↑ Comment by kim: Use &lt;a loop&gt;.");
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
        SAMPLE_TEST(the_histogram_is_ticked_in_round_numbers),
        SAMPLE_TEST(the_worst_case_is_first_and_leads_to_who_failed_it),
        SAMPLE_TEST(a_case_page_names_a_thousand_students_and_stays_small),
        SAMPLE_TEST(a_failed_build_is_named_in_the_table_and_marked_in_the_source),
        SAMPLE_TEST(next_follows_the_tables_order),
        SAMPLE_TEST(a_students_own_page_stands_alone),
        SAMPLE_TEST(no_link_dangles_even_while_marking_goes_on),
        SAMPLE_TEST(those_who_need_attention_come_first),
        SAMPLE_TEST(the_source_view_has_remarks_at_their_lines),
        SAMPLE_TEST(a_source_lost_from_the_records_is_said_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
