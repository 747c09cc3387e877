/* A record is reused for as long as its key holds, so every setting that can change a result must
 * change the key. The tables below have to name every key that the rubric's reader knows. */
#include "unit/keys.h"

#include "base/folders.h"
#include "base/paths.h"
#include "load/course.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Two ways to end "{name: p, marks: 1, ". */
struct change {
    const char *before, *after;
};

#define CHECKED(settings) "compare: checker, cases: {" settings "}"
#define LINKED(settings) "network: loopback, cases: {" settings "}"
#define TESTS(settings) "cases: {folder: cases/units}, tests: {framework: criterion, " settings "}"
#define RULE(settings) "rules: [{name: r, " settings "}]"

static const struct change results_may_differ[] = {
    {"", "program: q"},
    {"", "build: {c: gcc -O2}"},
    {"build: {c: gcc}", "build: {c: gcc, c++: g++}"},
    {"", "build: {libraries: -lz}"},
    {"", "build: {makefile: true}"},
    {"", "build: {cmake: true}"},
    {"build: {library: liba.a}", "build: {library: libb.a}"},
    {"build: {target: a}", "build: {target: b}"},
    {"", "build: {fallback: {c: -std=gnu11}}"},
    {"", "build: {fallback: {c++: -std=c++20}}"},
    {"build: {supply: [one.h]}", "build: {supply: [two.h]}"},
    {"", "limits: {cpu: 1s, wall: 5s}"},
    {"", "limits: {wall: 1s}"},
    {"", "limits: {memory: 1MB}"},
    {"", "limits: {output: 1KB}"},
    {"", "limits: {disk: 1MB}"},
    {"", "limits: {processes: 1}"},
    {"", "limits: {valgrind-cpu: 1s}"},
    {"", "limits: {build-cpu: 1s}"},
    {"", "compare: tokens"},
    {"compare: {numbers: 1}", "compare: {numbers: 2}"},
    {"compare: {relative: 1}", "compare: {relative: 2}"},
    {"", "ignore-case: true"},
    {"", "exit: 0"},
    {"", "clock: real"},
    {"", "leaks: all"},
    {"", "network: loopback"},
    {TESTS("sources: a.c"), TESTS("sources: b.c")},
    {TESTS("sources: a.c"), TESTS("sources: a.c, run-skipped: true")},
    {LINKED("client: one.h"), LINKED("client: two.h")},
    {LINKED("client: one.h"), LINKED("server: one.h")},
    {LINKED("client: one.h"), LINKED("client: one.h, peer_args: x")},
    {"", "cases: {stdin: one.h}"},
    {"cases: {files: {f: one.h}}", "cases: {files: {f: two.h}}"},
    {"cases: {files: {f: one.h}}", "cases: {files: {g: one.h}}"},
    {"cases: {folder: cases/talks, dialogue: a.talk}",
     "cases: {folder: cases/talks, dialogue: b.talk}"},
    {"", "cases: {args: x}"},
    {"", "cases: {expected: one.h}"},
    {"", "cases: {exit: 1}"},
    {"", "cases: {stderr: one.h}"},
    {"cases: {writes: {f: one.h}}", "cases: {writes: {f: two.h}}"},
    {"", "cases: {attempts: 2}"},
    {"", "cases: {fail-malloc: each}"},
    {"", "memory: {data-race: 1}"},
    {"", "cases: {visible: true}"},
    {"", "cases: {folder: cases/other}"},
    {"", "cases: {folder: cases, folders: other}"},
    {CHECKED(""), CHECKED("checker_args: x")},
    {CHECKED("also_stdin: {x: one.h}"), CHECKED("also_stdin: {x: two.h}")},
    {CHECKED("folder: cases/paired, baseline: none"), CHECKED("folder: cases/paired, baseline: a")},
    {RULE("check: recursion"), RULE("check: no-recursion")},
    {RULE("check: forbidden-calls, names: a"), RULE("check: forbidden-calls, names: b")},
    {RULE("check: max-globals, limit: 1"), RULE("check: max-globals, limit: 2")},
};

/* These change marks, or which files are the part's source, which has a hash of its own. */
static const struct change results_are_the_same[] = {
    {"", "extra-credit: true, folder: hw, sources: q.c, solution: cases/other"},
    {"", "memory: {leak: 5}"},
    {"memory: {data-race: 1}", "memory: {data-race: 2}"},
    {RULE("check: recursion"), RULE("check: recursion, cost: 2")},
    {"", "cases: {weight: 2, hint: Look}"},
    {RULE("check: no-findings"), RULE("check: no-findings, marks: 1, text: Do, needs: a")},
};

struct course {
    struct arena *arena;
    const char *folder;
    struct error error;
};

static void put(struct course *course, const char *path, const char *text) {
    assert_true(
        file_write(path_join(course->arena, course->folder, path), bytes_of(text), &course->error));
}

static const struct assignment *load(struct course *course, const char *settings) {
    put(course, "rubrics/hw.yaml",
        arena_format(course->arena, "parts: [{name: p, marks: 1, %s}]", settings));
    return course_load(course->arena, course->folder, "hw", COURSE_COMPLETE, &course->error);
}

static struct hash key_of(struct course *course, const char *settings) {
    const struct assignment *assignment = load(course, settings);
    assert_string_equal(assignment ? "" : course->error.message, "");
    return keys_unit(assignment_part(assignment, "p"), &(struct hash){0}, TOOLS_QUICK);
}

static void check_changes(struct course *course, const struct change *rows, size_t count,
                          bool same) {
    for (const struct change *row = rows; row < rows + count; row++) {
        struct hash before = key_of(course, row->before);
        struct hash after = key_of(course, row->after);
        assert_string_equal(hash_equal(&before, &after) == same ? "" : row->after, "");
    }
}

static void a_setting_changes_the_key_just_when_it_can_change_a_result(void **state) {
    check_changes(*state, results_may_differ, COUNT_OF(results_may_differ), false);
    check_changes(*state, results_are_the_same, COUNT_OF(results_are_the_same), true);
}

static void so_does_the_content_of_each_file(void **state) {
    struct course *course = *state;
    const char *settings = CHECKED("files: {f: one.h}, stdin: \"*.in\"") ", build: {supply: two.h}";
    string_list names = text_split(course->arena, "a.in a.out one.h two.h checker.c", " ");
    VEC_EACH (name, &names) {
        struct hash before = key_of(course, settings);
        put(course, path_join(course->arena, "cases/p", *name), "changed");
        struct hash after = key_of(course, settings);
        assert_string_equal(hash_equal(&before, &after) ? *name : "", "");
    }
}

static bool is_tried(struct arena *arena, const char *key) {
    struct buffer all = {.arena = arena};
    buffer_add_text(&all, " name: marks: ");
    for (size_t i = 0; i < COUNT_OF(results_may_differ); i++) {
        buffer_format(&all, "%s ", results_may_differ[i].after);
    }
    for (size_t i = 0; i < COUNT_OF(results_are_the_same); i++) {
        buffer_format(&all, "%s ", results_are_the_same[i].after);
    }
    return strstr(text_replace(arena, buffer_text(&all), "{", " "),
                  arena_format(arena, " %s:", key));
}

/* The reader lists its keys when it meets one that is nothing like them. */
static void the_tables_name_every_setting(void **state) {
    static const char *const places[] = {
        "qqqqqqqq: 1",           "build: {qqqqqqqq: 1}",
        "limits: {qqqqqqqq: 1}", "compare: {qqqqqqqq: 1}",
        "cases: {qqqqqqqq: 1}",  (RULE("check: recursion, qqqqqqqq: 1")),
    };
    struct course *course = *state;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_null(load(course, places[i]));
        const char *listed = strstr(course->error.message, "choose from ");
        assert_non_null(listed);
        string_list keys = text_split(course->arena, listed + strlen("choose from "), ", ");
        VEC_EACH (key, &keys) {
            assert_string_equal(is_tried(course->arena, *key) ? "" : *key, "");
        }
    }
}

static int make_course(void **state) {
    struct arena *arena = arena_new();
    struct course *course = *state = ARENA_NEW(arena, struct course, 1);
    course->arena = arena;
    course->folder = folder_make_temporary(arena, &course->error);
    string_list paths =
        text_split(arena,
                   "p/a.in p/a.out p/one.h p/two.h p/checker.c other/a.in other/a.out "
                   "paired/a.in paired/b.in paired/a.out paired/b.out paired/checker.c",
                   " ");
    VEC_EACH (path, &paths) {
        put(course, path_join(arena, "cases", *path), *path);
    }
    put(course, "cases/units/a.c", "Test(s, t) { cr_assert(1); }");
    put(course, "cases/units/b.c", "Test(s, t) { cr_assert(2); }");
    put(course, "cases/talks/a.talk", "waits");
    put(course, "cases/talks/b.talk", "ends");
    put(course, "cases/talks/cases.yaml", "cases: {a: {}}");
    put(course, "cases/paired/cases.yaml", "cases: {a: {baseline: none}}");
    return 0;
}

static int remove_course(void **state) {
    struct course *course = *state;
    bool removed = folder_remove(course->folder, &course->error);
    arena_free(course->arena);
    return !removed;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_changes_the_key_just_when_it_can_change_a_result),
        cmocka_unit_test(so_does_the_content_of_each_file),
        cmocka_unit_test(the_tables_name_every_setting),
    };
    return cmocka_run_group_tests(tests, make_course, remove_course);
}
