/* The part of a unit-test program that is cgrade's. It runs one test, and tells what became of it
 * in a file of events, apart from anything that the program prints:
 *
 *     PROGRAM SOURCE TEST [print]
 *
 * Without "print", the program's output is thrown away. An empty TEST lists the tests instead. */
#ifndef KINDS_ASSETS_TEST_DRIVER_H
#define KINDS_ASSETS_TEST_DRIVER_H

#define TEST_EVENTS_LOG "unit-test"
/* At the end of TEST, it stands for each type of a template test. */
#define TEST_ANY_TYPE " - *"

/* An event is one of these bytes, a text and a NUL. A test can run several times, as in two groups,
 * and passes if each start is followed by a pass. */
enum test_event {
    TEST_EVENT_KNOWN = 'k', /* the name of a test, in a listing */
    TEST_EVENT_START = 's',
    TEST_EVENT_MESSAGE = 'm', /* some of what the framework says of a failure */
    TEST_EVENT_PASS = 'p',
    TEST_EVENT_FAIL = 'f',
    TEST_EVENT_SKIP = 'i',
    TEST_EVENT_MISSING = 'u', /* the function that was called, and that nothing defines */
    TEST_EVENT_UNBUILT = 'c', /* the compiler's error */
    TEST_EVENT_END = 'e',     /* the tests' main has returned */
};

#ifdef __cplusplus
extern "C" {
#endif

/* The table is written for each program, and ends with a row that has no name. */
struct cgrade_test_source {
    const char *name;
    const char *error; /* why it is not in the program, or NULL */
    int (*main)(int, char **);
    void (*set_up)(void), (*tear_down)(void); /* Unity's, or NULL */
};
extern const struct cgrade_test_source cgrade_test_sources[];
extern const struct cgrade_test_source *cgrade_test_source;

/* Each framework's driver defines this. It offers every test to cgrade_test_wanted. */
void cgrade_test_run(int argc, char **argv);

int cgrade_test_wanted(const char *name);
void cgrade_test_event(enum test_event event, const char *text);
void cgrade_test_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A file in the folder of the events. The result lasts until the next call. */
const char *cgrade_test_path(const char *name);

/* For a test that has to end by a signal, or else with an exit status. Runs `body` in a child, and
 * gives whether it ended so. */
int cgrade_test_ends(void (*body)(void), int signal, int status);

/* These stand in for code that could not be built. */
void cgrade_test_missing(const char *name) __attribute__((noreturn));
void cgrade_test_unbuilt(const char *error) __attribute__((noreturn));

#ifdef __cplusplus
}
#endif

#endif
