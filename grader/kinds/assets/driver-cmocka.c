/* The tests' main runs as it is, and a group runs only the wanted test, with its fixtures. */
#include "test-driver.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define RESULTS "unit-test-xml"

int __real__cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count,
                                   CMFixtureFunction set_up, CMFixtureFunction tear_down);

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
static struct sigaction handlers[sizeof crashes / sizeof *crashes];
static CMUnitTestFunction body;
static int returned;

/* cmocka would catch a crash, and so hide its place from the memory tools. */
static void run_body(void **state) {
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        sigaction(crashes[i], &handlers[i], NULL);
    }
    body(state);
    returned = 1;
}

/* fail_msg prints through this. */
void __wrap_print_error(const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cgrade_test_event(TEST_EVENT_MESSAGE, text);
}

/* Its XML is the only place, but for standard error, where cmocka gives a failure's message. */
static void say_failure(void) {
    static const char opening[] = "<![CDATA[";
    static char xml[8192];
    FILE *file = fopen(cgrade_test_path(RESULTS), "r");
    if (!file) {
        return;
    }
    xml[fread(xml, 1, sizeof xml - 1, file)] = '\0';
    fclose(file);
    remove(cgrade_test_path(RESULTS));
    char *start = strstr(xml, opening);
    char *end = start ? strstr(start, "]]></failure>") : NULL;
    if (end) {
        *end = '\0';
    }
    if (start) {
        cgrade_test_say("%s\n", start + sizeof opening - 1);
    }
}

int __wrap__cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count,
                                   CMFixtureFunction set_up, CMFixtureFunction tear_down) {
    for (size_t i = 0; i < count; i++) {
        struct CMUnitTest test = tests[i];
        if (!test.name || !test.test_func || !cgrade_test_wanted(test.name)) {
            continue;
        }
        body = test.test_func;
        test.test_func = run_body;
        returned = 0;
        cgrade_test_event(TEST_EVENT_START, "");
        int failed = __real__cmocka_run_group_tests(group, &test, 1, set_up, tear_down);
        say_failure();
        cgrade_test_event(failed     ? TEST_EVENT_FAIL
                          : returned ? TEST_EVENT_PASS
                                     : TEST_EVENT_SKIP,
                          "");
    }
    return 0; /* so that main goes on to its other groups */
}

void cgrade_test_run(int argc, char **argv) {
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        sigaction(crashes[i], NULL, &handlers[i]);
    }
    setenv("CMOCKA_MESSAGE_OUTPUT", "XML", 1);
    setenv("CMOCKA_XML_FILE", cgrade_test_path(RESULTS), 1);
    cgrade_test_source->main(argc, argv);
}
