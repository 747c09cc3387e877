#include "base/files.h"
#include "run/trace.h"
#include "tools/messages.h"
#include "tools/tools.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

typedef void log_reader(struct arena *arena, struct bytes text, struct tool_log *log);

/* The samples are real logs, of gcc 12's sanitizers and Valgrind 3.19. */
static struct bytes sample(struct arena *arena, const char *name) {
    struct bytes text = {0};
    struct error error;
    assert_true(file_read(arena, path_join(arena, "tests/fuzz/seeds", name), &text, &error));
    return text;
}

static struct tool_log read_log(struct arena *arena, log_reader *read, struct bytes text) {
    struct tool_log log = {0};
    read(arena, text, &log);
    return log;
}

static const char *kinds(struct arena *arena, const struct tool_log *log) {
    string_list names = {0};
    VEC_EACH (report, &log->reports) {
        VEC_PUSH(arena, &names, finding_kind_names[report->kind]);
    }
    return strings_join(arena, &names, " ");
}

static void a_use_after_free_has_its_own_stack_and_that_of_the_free(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct tool_log log =
        read_log(arena, sanitizer_log_read, sample(arena, "sanitizer_log/use-after-free"));
    assert_string_equal(kinds(arena, &log), "invalid-access");
    const struct tool_report *report = &log.reports.items[0];
    assert_int_equal(report->effect, REPORT_STOPS);
    assert_string_equal(report->message, SAY_USE_AFTER_FREE);
    assert_string_equal(path_name(report->stack.items[0].module), "sample");
    assert_string_equal(report->origin_label, "freed");
    assert_string_equal(path_name(report->origin.items[1].module), "sample");
    assert_true(report->origin.items[1].offset < report->stack.items[0].offset);
    assert_false(log.finished);
}

static void a_leak_check_says_that_it_ran(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct tool_log log = read_log(arena, sanitizer_log_read, sample(arena, "sanitizer_log/leak"));
    assert_string_equal(kinds(arena, &log), "leak");
    assert_true(log.finished);
    assert_false(read_log(arena, sanitizer_log_read, bytes_of("")).finished);
}

static void ubsan_names_the_line_and_no_value_is_repeated(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct tool_log log = read_log(
        arena, sanitizer_log_read,
        bytes_of("a.c:7:9: runtime error: signed integer overflow: 1234 * 9999999 is big\n"));
    assert_string_equal(kinds(arena, &log), "undefined-behaviour");
    assert_string_equal(log.reports.items[0].stack.items[0].path, "a.c");
    assert_int_equal(log.reports.items[0].stack.items[0].line, 7);
    assert_null(strstr(log.reports.items[0].message, "1234"));
}

static void valgrind_errors_get_kinds_and_lines(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct tool_log log = read_log(arena, valgrind_log_read, sample(arena, "valgrind_log/faults"));
    assert_string_equal(kinds(arena, &log), "uninitialised invalid-access bad-free leak");
    assert_string_equal(log.reports.items[1].message, SAY_USE_AFTER_FREE);
    assert_string_equal(log.reports.items[1].stack.items[0].path, "/submission/sample.c");
    assert_int_equal(log.reports.items[1].stack.items[0].line, 7);
    assert_string_equal(log.reports.items[2].message, SAY_DOUBLE_FREE);
    assert_true(log.finished);
}

static void xml_cut_short_anywhere_is_never_a_finished_check(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct bytes xml = sample(arena, "valgrind_log/faults");
    size_t end = (size_t)(strstr(xml.data, "</valgrindoutput>") - xml.data);
    size_t reports = 0;
    for (size_t size = 0; size <= end; size += 7) {
        SCOPED_ARENA(scratch);
        struct tool_log log = read_log(scratch, valgrind_log_read, (struct bytes){xml.data, size});
        assert_false(log.finished);
        assert_true(log.reports.count >= reports);
        reports = log.reports.count;
    }
    assert_int_equal(reports, 4);
}

static void only_the_first_process_vouches_for_the_check(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct job_result run = {.pid = 12};
    VEC_PUSH(arena, &run.logs, (struct file){"asan.112", sample(arena, "sanitizer_log/leak")});
    assert_false(trace_read_logs(arena, &run).finished);
    run.pid = 112;
    assert_true(trace_read_logs(arena, &run).finished);
}

static void damaged_logs_give_only_our_own_words(void **state) {
    (void)state;
    static const char *const names[] = {"sanitizer_log/use-after-free", "sanitizer_log/leak",
                                        "valgrind_log/faults"};
    unsigned seed = 1;
    for (int round = 0; round < 600; round++) {
        SCOPED_ARENA(arena);
        struct bytes text = sample(arena, names[round % 3]);
        char *damaged = arena_copy(arena, text.data, text.size);
        for (int hits = rand_r(&seed) % 20; hits > 0; hits--) {
            damaged[(size_t)rand_r(&seed) % text.size] = (char)rand_r(&seed);
        }
        struct tool_log log =
            read_log(arena, round % 3 == 2 ? valgrind_log_read : sanitizer_log_read,
                     (struct bytes){damaged, text.size});
        assert_true(log.reports.count <= 4);
        VEC_EACH (report, &log.reports) {
            assert_true(text_starts_with(report->message, "Th") ||
                        text_equal(report->message, SAY_LEAK));
        }
    }
}

static void a_finding_that_only_repeats_another_is_dropped(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    finding_list findings = {0};
    VEC_PUSH(arena, &findings, (struct finding){FINDING_UNDEFINED_BEHAVIOUR, .place = {"a.c", 3}});
    VEC_PUSH(arena, &findings, (struct finding){FINDING_INVALID_ACCESS, .place = {"a.c", 3}});
    VEC_PUSH(arena, &findings, (struct finding){.kind = FINDING_INVALID_ACCESS});
    VEC_PUSH(arena, &findings, (struct finding){.kind = FINDING_LEAK});
    trace_drop_echoes(&findings);
    assert_int_equal(findings.count, 2);
    assert_int_equal(findings.items[0].kind, FINDING_INVALID_ACCESS);
    assert_int_equal(findings.items[1].kind, FINDING_LEAK);
}

static void a_race_has_the_stacks_of_its_two_accesses(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    log_reader *read = tool_of_log("tsan")->read_log;
    const char *text = sample(arena, "sanitizer_log/races").data;
    struct tool_log log = read_log(arena, read, bytes_of(text));
    assert_string_equal(kinds(arena, &log), "data-race data-race");
    assert_true(log.finished);
    assert_int_equal(log.reports.items[0].stack.items[0].offset, 0x11e0);
    assert_int_equal(log.reports.items[0].origin.items[0].offset, 0x11f8);
    assert_int_equal(log.reports.items[0].origin.count, 2);

    /* The second is in strcpy. Had libc called that, it would be libc's own affair. */
    log = read_log(arena, read, bytes_of(text_replace(arena, text, "r+0x1214", "libc.so.6+0x1")));
    assert_string_equal(kinds(arena, &log), "data-race");
    assert_false(read_log(arena, read, bytes_of(strchr(text, '\n'))).finished);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_use_after_free_has_its_own_stack_and_that_of_the_free),
        cmocka_unit_test(a_race_has_the_stacks_of_its_two_accesses),
        cmocka_unit_test(a_leak_check_says_that_it_ran),
        cmocka_unit_test(ubsan_names_the_line_and_no_value_is_repeated),
        cmocka_unit_test(valgrind_errors_get_kinds_and_lines),
        cmocka_unit_test(xml_cut_short_anywhere_is_never_a_finished_check),
        cmocka_unit_test(only_the_first_process_vouches_for_the_check),
        cmocka_unit_test(damaged_logs_give_only_our_own_words),
        cmocka_unit_test(a_finding_that_only_repeats_another_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
