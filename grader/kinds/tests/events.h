/* What the driver of a test program recorded; kinds/assets/test-driver.h has the format. */
#ifndef KINDS_TESTS_EVENTS_H
#define KINDS_TESTS_EVENTS_H

#include "sandbox/job.h"

enum test_fate {
    TEST_PASSED,
    TEST_FAILED,
    TEST_SKIPPED,
    TEST_CUT_SHORT, /* the program ended before the framework gave a verdict */
    TEST_MISSING,   /* it reached a function that nothing defines */
    TEST_UNBUILT,   /* it reached a function of the tests that does not compile */
    TEST_NOT_RUN,   /* the tests' main returned without starting it */
    TEST_FATE_COUNT,
};

struct test_events {
    enum test_fate fate;
    const char *message; /* printable, or NULL; it can reveal the test */
    string_list known;   /* the tests of a listing */
};

/* Takes any bytes. */
struct test_events test_events_read(struct arena *arena, struct bytes log);
struct test_events test_events_of(struct arena *arena, const struct job_result *run);

#endif
