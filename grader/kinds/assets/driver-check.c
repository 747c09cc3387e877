/* The tests' main runs as it is, but only the wanted test joins its TCase, and only such a TCase is
 * run. Check does not fork: it would pass a test that calls exit(0), and time it by the wall. */
#include "test-driver.h"

#include <check.h>
#include <stdlib.h>

void __real__tcase_add_test(TCase *group, const TTest *test, int signal, int status, int start,
                            int end);

static Suite *pending;
static SRunner *runner;

/* A test that has to end the process. */
static struct {
    TTest stand_in;
    const TTest *test;
    int signal, status, index;
} ending;

static void run_ending_body(void) {
    ending.test->fn(ending.index);
}

static void run_ending(int index) {
    ending.index = index;
    if (!cgrade_test_ends(run_ending_body, ending.signal, ending.status)) {
        cgrade_test_event(TEST_EVENT_FAIL, "");
    }
}

void __wrap__tcase_add_test(TCase *group, const TTest *test, int signal, int status, int start,
                            int end) {
    if (!cgrade_test_wanted(test->name)) {
        return;
    }
    if (signal || status) {
        ending.stand_in = (TTest){test->name, run_ending, test->file, test->line};
        ending.test = test;
        ending.signal = signal;
        ending.status = status;
        test = &ending.stand_in;
    }
    __real__tcase_add_test(group, test, 0, 0, start, end);
    pending = pending ? pending : suite_create("cgrade");
    suite_add_tcase(pending, group); /* which ignores a repeat */
}

/* Check would write to a file at every assertion that holds. */
void __wrap__mark_point(const char *file, int line) {
}

static void run_pending(void) {
    if (!pending) {
        return;
    }
    runner = srunner_create(pending);
    pending = NULL;
    srunner_set_fork_status(runner, CK_NOFORK);
    cgrade_test_event(TEST_EVENT_START, "");
    void __real_srunner_run_all(SRunner *, enum print_output);
    __real_srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    TestResult **failures = srunner_failures(runner);
    for (int i = 0; i < failed; i++) {
        cgrade_test_say("%s:%d: %s\n", tr_lfile(failures[i]), tr_lno(failures[i]),
                        tr_msg(failures[i]));
    }
    free(failures);
    cgrade_test_event(
        failed == 0 && srunner_ntests_run(runner) > 0 ? TEST_EVENT_PASS : TEST_EVENT_FAIL, "");
}

void __wrap_srunner_run_all(SRunner *theirs, enum print_output mode) {
    run_pending();
}

void __wrap_srunner_run(SRunner *theirs, const char *suite, const char *group,
                        enum print_output mode) {
    run_pending();
}

void __wrap_srunner_run_tagged(SRunner *theirs, const char *suite, const char *group,
                               const char *with, const char *without, enum print_output mode) {
    run_pending();
}

void cgrade_test_run(int argc, char **argv) {
    cgrade_test_source->main(argc, argv);
}
