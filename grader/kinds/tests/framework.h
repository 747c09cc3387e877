/* The unit-test frameworks. Each is one row of the table in framework.c, and one driver in
 * kinds/assets/. Lists of words are separated by blanks, and a name may be an fnmatch pattern. */
#ifndef KINDS_TESTS_FRAMEWORK_H
#define KINDS_TESTS_FRAMEWORK_H

#include "course/assignment.h"

/* A macro whose use names a test. In `title`, "@0" to "@2" stand for its arguments. */
struct test_macro {
    const char *name, *title;
};

struct framework {
    const char *name, *title; /* in a rubric, and in a sentence */
    const char *packages;     /* Debian's; NULL if the course supplies it */
    const char *header;       /* a pattern for the #include of a file that uses it */

    struct test_macro defining[6]; /* those that a test's body follows */
    struct test_macro adding[2];   /* those by which a main chooses the tests to run */
    const char *functions;         /* which are tests, where nothing is added */
    /* A test is switched off by one of these tokens in its heading, or by a first statement that
     * calls one of those. */
    const char *off_tokens, *off_calls;

    /* Tests that have no main get one. It has `run_group` for each function that holds the word
     * `group_sign`, or else `run_test` for each test; "@" stands for the name. With no `run_test`,
     * the framework needs none. */
    const char *group_sign, *run_group, *run_test;
    const char *fixtures;   /* functions that it calls by name, and that each file may define */
    const char *main_macro; /* by which a file would compile all of the framework and its main */
    const char *own_header; /* stands in for a course's copy of `header`; or NULL */

    const struct bytes *driver;
    enum language language; /* of the driver */
    bool prose_titles;      /* a test's title is a sentence, and no name for a case */
    const char *flags;      /* for the instructor's code and the driver */
    const char *libraries;
};

/* NULL if there is none of that name. */
const struct framework *framework_named(const char *name);
string_list framework_names(struct arena *arena);

#endif
