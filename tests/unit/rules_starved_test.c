/* The rules on a machine too busy to run their tools, which a stand-in for the sandbox plays. */
#include "rules/rules.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

bool starved_run(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                 struct job_result *result, struct error *error) __asm__("__wrap_sandbox_run");

bool starved_run(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                 struct job_result *result, struct error *error) {
    (void)arena;
    (void)sandbox;
    (void)job;
    (void)error;
    *result = (struct job_result){.end = JOB_STARVED};
    return true;
}

static void a_starved_tool_is_a_grader_error_and_no_result(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct part part = {.name = "a"};
    struct part_source source = {.folder = "", .compile = STRINGS(arena, "a.c")};
    rule_result_list results = {0};
    VEC_PUSH(arena, &part.rules, (struct rule){.check = CHECK_MAX_GLOBALS});
    VEC_PUSH(arena, &source.files, (struct file){"a.c", bytes_of("int main(void) {}")});
    VEC_PUSH(arena, &results, (struct rule_result){0});
    struct rule_subject subject = {&part, &source, .program = bytes_of("program")};
    struct runner runner = {.arena = arena};
    struct error error;
    assert_false(rules_check_code(&runner, &subject, &results, &error));
    assert_int_equal(error.status, STATUS_GRADER_ERROR);
    assert_true(bytes_contain(bytes_of(error.message), "too busy"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_starved_tool_is_a_grader_error_and_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
