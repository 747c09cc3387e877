#include "build/diagnostics.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static struct diagnostics read_log(struct arena *arena, const char *log) {
    struct course_file driver = {.name = "driver.c"};
    return diagnostics_read(arena, bytes_of(log), &(course_file_list){&driver, 1, 1});
}

static void only_a_compilers_warning_on_the_students_files_is_theirs(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct diagnostics said =
        read_log(arena, "Makefile:3: warning: overriding recipe for target 'a'\n"
                        "driver.c:4:9: warning: unused variable 'x' [-Wunused-variable]\n"
                        "    4 | puts(\"a.c:1:2: error: [-Werror]\");\n"
                        "/submission/a.c:5: warning: the `gets' function is dangerous\n"
                        "a.c:7:1: warning: implicit 'f' [-Wimplicit-function-declaration]\n");
    assert_string_equal(said.warning.file, "a.c");
    assert_int_equal(said.warning.line, 7);
    assert_int_equal(said.undeclared, 1);
    assert_true(said.supplied_warns);
    assert_false(said.werror || said.has_error || said.error.file || said.failing_supplied);
}

static void a_supplied_file_fails_only_if_it_has_the_first_error(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    assert_null(read_log(arena, "a.h:1:1: error: x\ndriver.c:2:1: error: y\n").failing_supplied);
    struct diagnostics said =
        read_log(arena, "driver.c:1:10: fatal error: a.h: No such file or directory\n");
    assert_string_equal(said.failing_supplied, "driver.c");
    assert_true(said.lacks_include);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_compilers_warning_on_the_students_files_is_theirs),
        cmocka_unit_test(a_supplied_file_fails_only_if_it_has_the_first_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
