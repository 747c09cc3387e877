/* Finds the tests in a part's files. Loading a course runs nothing, so this reads their text;
 * proof.h checks the result against the framework's own list. */
#ifndef KINDS_TESTS_DISCOVERY_H
#define KINDS_TESTS_DISCOVERY_H

#include "base/error.h"
#include "kinds/tests/framework.h"
#include "kinds/tests/test_file.h"

struct unit_test {
    const char *title; /* by which the driver knows it */
    const char *name;  /* of its case */
    size_t file;       /* the one that holds its body */
    int line;
    bool off;                             /* the file has it switched off */
    const struct test_function *function; /* NULL if a macro makes it */
};

struct test_suite {
    const struct framework *framework;
    test_file_list files;        /* one for each of the part's test sources, in order */
    VEC(struct unit_test) tests; /* in the order of the files */
};

/* Fills in the tests of a suite that has its framework and files. */
void tests_discover(struct arena *arena, struct test_suite *suite);
/* The suite of a part whose framework is a known one. */
bool tests_read_suite(struct arena *arena, const struct part *part, struct test_suite *suite,
                      struct error *error);

/* The file whose main runs the tests of `file`: itself, or the first that has one; or NULL. */
const struct test_file *tests_main_for(const struct test_suite *suite, size_t file);
/* Whether an #include of `file` names the other. */
bool tests_file_includes(const struct test_file *file, const struct test_file *other);
/* The file that is compiled for this one: itself, or the one that includes it in the end. */
size_t tests_compiled_in(const struct test_suite *suite, size_t file);
/* Whether the function starts by calling one of the framework's `off_calls`. */
bool tests_start_with_skip(const struct framework *framework, const struct test_file *file,
                           const struct test_function *function);

#endif
