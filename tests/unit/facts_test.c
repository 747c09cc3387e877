#include "../support/rule_sample.h"
#include "base/paths.h"
#include "rules/debug_info.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static struct bytes sample(struct arena *arena) {
    struct rule_sample sample = {
        .files = {{"a.c", "int g[2];\nint f(char *s) { return 0; }\nint main(void) {}"}}};
    return facts_write(arena, rule_sample_gather(arena, &sample).facts);
}

static void facts_of_another_version_are_refused(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct facts facts;
    const char *text = sample(arena).data;
    assert_true(facts_read(arena, bytes_of(text), &facts));
    assert_false(facts_read(
        arena, bytes_of(text_replace(arena, text, "\"format\":1", "\"format\":2")), &facts));
    assert_false(facts_read(arena, bytes_of(""), &facts));
}

static void damaged_facts_are_refused_or_whole(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct bytes text = sample(arena);
    unsigned seed = 1;
    for (int round = 0; round < 1000; round++) {
        char *damaged = arena_copy(arena, text.data, text.size);
        damaged[(size_t)rand_r(&seed) % text.size] = "9x\"[-"[round % 5];
        struct facts facts;
        if (!facts_read(arena, bytes_of(damaged), &facts)) {
            continue;
        }
        VEC_EACH (variable, &facts.variables) {
            assert_true(variable->name && variable->place.file && variable->role < ROLE_COUNT);
            assert_true(variable->type.kind < TYPE_KIND_COUNT &&
                        variable->type.spellings.count > 0);
        }
    }
}

static void a_file_that_is_no_program_is_named_in_the_error(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct facts facts;
    struct error error;
    assert_false(debug_info_read(arena, "Makefile", "/submission", &facts, &error));
    assert_non_null(strstr(error.message, "Makefile"));
}

static void paths_are_resolved_by_their_text(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    assert_string_equal(path_resolve(arena, "/s/a", "./../b//c.h"), "/s/b/c.h");
    assert_string_equal(path_resolve(arena, "a", "../../c.h"), "../c.h");
    assert_string_equal(path_relative(arena, "hw/a", "hw/b/c.h"), "../b/c.h");
    assert_string_equal(path_relative(arena, "", "c.h"), "c.h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facts_of_another_version_are_refused),
        cmocka_unit_test(damaged_facts_are_refused_or_whole),
        cmocka_unit_test(a_file_that_is_no_program_is_named_in_the_error),
        cmocka_unit_test(paths_are_resolved_by_their_text),
    };
    return cmocka_run_group_tests(tests, rule_samples_open, rule_samples_close);
}
