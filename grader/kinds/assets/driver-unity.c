/* The tests' main runs as it is, and RUN_TEST does nothing for the other tests. */
#include "test-driver.h"
#include "unity.h"

#include <stddef.h>

void __real_UnityDefaultTestRun(UnityTestFunction test, const char *name, int line);

static char printed[4096];
static size_t printed_bytes;

/* Unity is compiled to print through this. */
void cgrade_test_put(int character) {
    if (printed_bytes + 1 < sizeof printed) {
        printed[printed_bytes++] = (char)character;
        printed[printed_bytes] = '\0';
    }
}

/* Each test file may have a pair of its own. These are weak, for a pair in a supplied file. */
__attribute__((weak)) void setUp(void) {
    if (cgrade_test_source->set_up) {
        cgrade_test_source->set_up();
    }
}

__attribute__((weak)) void tearDown(void) {
    if (cgrade_test_source->tear_down) {
        cgrade_test_source->tear_down();
    }
}

void __wrap_UnityDefaultTestRun(UnityTestFunction test, const char *name, int line) {
    if (!cgrade_test_wanted(name)) {
        return;
    }
    UNITY_COUNTER_TYPE failures = Unity.TestFailures;
    UNITY_COUNTER_TYPE ignores = Unity.TestIgnores;
    printed_bytes = 0;
    cgrade_test_event(TEST_EVENT_START, "");
    __real_UnityDefaultTestRun(test, name, line);
    if (Unity.TestFailures == failures && Unity.TestIgnores == ignores) {
        cgrade_test_event(TEST_EVENT_PASS, "");
        return;
    }
    cgrade_test_event(TEST_EVENT_MESSAGE, printed);
    cgrade_test_event(Unity.TestFailures == failures ? TEST_EVENT_SKIP : TEST_EVENT_FAIL, "");
}

void cgrade_test_run(int argc, char **argv) {
    cgrade_test_source->main(argc, argv);
}
