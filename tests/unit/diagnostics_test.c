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

static void what_the_machine_lacks_is_told_from_a_mistake(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    static const char *const lacks[] = {
        "make[1]: flex: No such file or directory",
        "/bin/sh: 1: nasm: not found",
        "/usr/bin/ld: cannot find -lSDL2: No such file or directory",
        "make: *** No rule to make target 'lib/given.a', needed by 'bin/a'.",
        "  Could NOT find GTest (missing: GTEST_LIBRARY)",
        "  Failed to clone repository: 'x'",
    };
    for (size_t i = 0; i < COUNT_OF(lacks); i++) {
        assert_string_equal(read_log(arena, lacks[i]).lacks, text_trim(arena, lacks[i]));
    }
    struct diagnostics said =
        read_log(arena, "CMake Error at src/CMakeLists.txt:4 (add_executable):\n"
                        "  Cannot find source file:\n"
                        "make: *** No rule to make target 'a.o', needed by 'a'.\n"
                        "a.c:1:10: fatal error: b.h: No such file or directory\n");
    assert_null(said.lacks);
    assert_string_equal(said.error.file, "src/CMakeLists.txt");
    assert_int_equal(said.error.line, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_compilers_warning_on_the_students_files_is_theirs),
        cmocka_unit_test(a_supplied_file_fails_only_if_it_has_the_first_error),
        cmocka_unit_test(what_the_machine_lacks_is_told_from_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
