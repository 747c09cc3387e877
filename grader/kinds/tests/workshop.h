/* What the steps of building one test program share. Each source of the instructor's is a job of
 * its own that is given only the files that it includes, so its record serves every student whose
 * headers are the same. The student's own compile is given no test. */
#ifndef KINDS_TESTS_WORKSHOP_H
#define KINDS_TESTS_WORKSHOP_H

#include "build/build.h"
#include "kinds/tests/rewrite.h"

/* The header that a driver and the linker's table include. */
#define TEST_DRIVER_HEADER "test-driver.h"
/* The student's code, as one object. */
#define TEST_WORK_OBJECT "cgrade-work.o"

struct workshop {
    struct runner *runner;
    const struct build_subject *subject;
    const char *tool_flags;
    struct build *build; /* has its method, and gets the rest */
    struct test_suite suite;
    struct rewrite *rewrites; /* one for each file of the suite */
    /* By their paths in a job: the supplied files, then the student's, and last the suite's. */
    file_list present;
    string_list included; /* those of them that the instructor's code includes */
    file_list objects;    /* in the order of linking */
    const char **errors;  /* for each file of the suite, why it has no object; or NULL */
    bool has_cxx;
    struct buffer log; /* for the student: nothing in it is the text of a test */
};

/* Where a file of the part's folder is in a job. */
const char *workshop_path(const struct workshop *shop, const char *name);
/* The index in the suite of one of the present files, or a larger number if it is not a test's. */
size_t workshop_test_index(const struct workshop *shop, const struct file *file);
/* The compiler and flags for a source in this language. Code of cgrade's gets a standard of its
 * own. */
string_list workshop_command(const struct workshop *shop, enum language language,
                             const char *tool_flags, bool ours);

/* The names that each test file has for itself, and that the student's code must not supply. */
string_list workshop_private_names(const struct workshop *shop);

/* Tells the student of it, unless that has been done, or too much has been told already. */
void workshop_omit(struct workshop *shop, const char *sentence);

/* A job that starts in the part's folder, and runs commands until one fails. */
struct job workshop_job(const struct workshop *shop);
void workshop_add_command(struct arena *arena, struct job *job, string_list command);
/* Runs it, and gives the file named `product`, which is empty unless the job succeeded. */
bool workshop_run(struct workshop *shop, struct job *job, const char *product, struct bytes *made,
                  struct bytes *said, struct error *error);

/* The steps, in order. Each adds objects, and only the last gives the build a program. */
bool tests_compile_drivers(struct workshop *shop, struct error *error);
bool tests_compile_course(struct workshop *shop, struct error *error);
bool tests_link(struct workshop *shop, struct error *error);

#endif
