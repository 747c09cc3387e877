/* The rules on a machine too busy to run their tools, which a stand-in for the sandbox plays. */
#include "../support/check_named.h"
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
    struct part_result result = {0};
    VEC_PUSH(arena, &part.rules, (struct rule){.check = check_named("standard-headers")});
    VEC_PUSH(arena, &source.files, (struct file){"a.c", bytes_of("int main(void) {}")});
    VEC_PUSH(arena, &result.rules, (struct rule_result){0});
    struct build_subject subject = {&part, &source};
    struct runner runner = {.arena = arena};
    struct error error;
    assert_false(rules_judge_part(&runner, &subject, &(struct build){0}, &result, &error));
    assert_int_equal(error.status, STATUS_GRADER_ERROR);
    assert_true(bytes_contain(bytes_of(error.message), "too busy"));
    assert_int_equal(result.rules.items[0].outcome, RULE_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_starved_tool_is_a_grader_error_and_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
