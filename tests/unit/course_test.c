/* Course folders on disk. Each test has a new one, whose assignment hw has the one part p. */
#include "load/course.h"

#include "base/files.h"
#include "course/course_file.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmocka.h>

#define BYTES(literal) ((struct bytes){literal, sizeof(literal) - 1})

struct course {
    struct arena *arena;
    const char *folder;
    struct error error;
};

static const char *in_cases(struct course *course, const char *name) {
    return arena_format(course->arena, "%s/cases/p/%s", course->folder, name);
}

static void put(struct course *course, const char *name, const char *text) {
    assert_true(file_write(in_cases(course, name), bytes_of(text), &course->error));
}

/* Each file holds its own name. */
static void touch(struct course *course, const char *names) {
    string_list list = text_split(course->arena, names, " ");
    VEC_EACH (name, &list) {
        put(course, *name, *name);
    }
}

static const struct assignment *try_load(struct course *course, const char *part_keys,
                                         enum course_flags flags) {
    const char *text = arena_format(course->arena, "parts: [{name: p, marks: 12, %s}]", part_keys);
    const char *path = path_join(course->arena, course->folder, "rubrics/hw.yaml");
    assert_true(file_write(path, bytes_of(text), &course->error));
    return course_load(course->arena, course->folder, "hw", flags, &course->error);
}

static const struct part *load(struct course *course, const char *part_keys) {
    const struct assignment *assignment = try_load(course, part_keys, COURSE_COMPLETE);
    assert_string_equal(assignment ? "" : course->error.message, "");
    return assignment_part(assignment, "p");
}

static const char *mistakes(struct course *course, const char *part_keys) {
    assert_null(try_load(course, part_keys, COURSE_COMPLETE));
    assert_int_equal(course->error.status, STATUS_USAGE);
    return text_replace(course->arena, course->error.message,
                        arena_format(course->arena, "%s/", course->folder), "");
}

static void assert_mistake(struct course *course, const char *part_keys, const char *wanted) {
    const char *found = mistakes(course, part_keys);
    if (!strstr(found, wanted)) {
        fail_msg("expected '%s' in '%s'", wanted, found);
    }
}

static void assert_cases(const struct part *part, const char *expected) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(arena, &names, test_case->name);
    }
    assert_string_equal(strings_join(arena, &names, " "), expected);
}

static void assert_content(const struct course_file *file, struct bytes expected) {
    SCOPED_ARENA(arena);
    struct bytes content = {0};
    struct error error;
    assert_true(course_file_read(arena, file, &content, &error));
    assert_true(bytes_equal(content, expected));
    assert_string_equal(file->hash.hex, hash_bytes(expected).hex);
}

static void a_pair_of_files_is_a_hidden_case(void **state) {
    touch(*state, "b.in b.out a.in a.out ._a.in a.in~ notes.txt");
    const struct part *part = load(*state, "");
    assert_cases(part, "a b");
    const struct test_case *a = part_case(part, "a");
    assert_true(!a->visible && a->attempts == 1 && part_case_marks(part, a) == 6);
    assert_content(&a->input, BYTES("a.in"));
    assert_content(&a->expected, BYTES("a.out"));
    assert_null(part->solution_folder);
}

static void patterns_find_existing_cases(void **state) {
    touch(*state, "input2_3.txt output2_3.txt input1_1.txt x.in x.ans in/y.txt out/y.txt");
    assert_cases(load(*state, "cases: {stdin: input2_*.txt, expected: output2_*.txt}"), "3");
    assert_cases(load(*state, "cases: {expected: '*.ans'}"), "x");
    assert_cases(load(*state, "cases: {stdin: in/*.txt, expected: out/*.txt}"), "y");
}

static void the_longest_pattern_takes_a_file(void **state) {
    touch(*state, "a.txt a.out.txt");
    assert_cases(load(*state, "cases: {stdin: '*.txt', expected: '*.out.txt'}"), "a");
}

static void files_replace_standard_input(void **state) {
    touch(*state, "a.in a.out");
    const struct test_case *a =
        part_case(load(*state, "cases: {files: {grid.txt: '*.in'}, args: -v grid.txt}"), "a");
    assert_null(a->input.path);
    assert_string_equal(a->files.items[0].name, "grid.txt");
    assert_content(&a->files.items[0], BYTES("a.in"));
    assert_string_equal(a->args.items[1], "grid.txt");
}

static void a_case_that_adds_a_file_keeps_its_input(void **state) {
    touch(*state, "a.in a.out b.out words");
    put(*state, "cases.yaml", "cases: {a: &x {files: {w: words}}, b: *x}");
    const struct part *part = load(*state, "");
    assert_content(&part_case(part, "a")->input, BYTES("a.in"));
    assert_null(part_case(part, "b")->input.path);
}

static void settings_change_one_case(void **state) {
    touch(*state, "a.in a.out a.err a.result b.in b.out");
    put(*state, "cases.yaml",
        "cases:\n  a: {weight: 3, visible: true, hint: Look., exit: any, attempts: 2,\n"
        "      stderr: '*.err', writes: {r.txt: '*.result'}, args: [1, '', a b]}\n  b:\n");
    const struct part *part = load(*state, "exit: 4");
    const struct test_case *a = part_case(part, "a");
    assert_true(a->visible && a->attempts == 2 && part_case_marks(part, a) == 9);
    assert_true(a->exit_status == EXIT_ANY && part_case(part, "b")->exit_status == 4);
    assert_string_equal(a->hint, "Look.");
    assert_int_equal(a->args.count, 3);
    assert_content(&a->expected_errors, BYTES("a.err"));
    assert_content(&a->writes.items[0], BYTES("a.result"));
}

static void a_shared_input_is_not_half_a_case(void **state) {
    touch(*state, "big.in a.out b.out");
    put(*state, "cases.yaml", "cases: {a: {stdin: big.in}, b: {stdin: big.in}}");
    assert_cases(load(*state, ""), "a b");
    touch(*state, "big.out");
    assert_cases(load(*state, ""), "a b big");
}

static void one_pass_covers_rubric_table_and_files(void **state) {
    touch(*state, "empty.in empty.out lone.in orphan.out wrong/slow.c");
    put(*state, "cases.yaml",
        "cases:\n  emtpy: {weight: 2}\n  empty: {wieght: 2}\n"
        "wrong:\n  slow: {fails: [emptty], breaks: [tydy]}\n  slov: {}\n");
    assert_string_equal(
        mistakes(*state, "\nrules: [{name: tidy, check: no-findings, needs: [loner]}]"),
        "rubrics/hw.yaml:1: case 'lone' lacks cases/p/lone.out; add it, or write it with 'cgrade "
        "bless'\n"
        "rubrics/hw.yaml:1: case 'orphan' lacks cases/p/orphan.in\n"
        "rubrics/hw.yaml:2: unknown case 'loner'; did you mean 'lone'?\n"
        "cases/p/cases.yaml:2: unknown case 'emtpy' (there is no cases/p/emtpy.in); did you mean "
        "'empty'?\n"
        "cases/p/cases.yaml:3: unknown key 'wieght'; did you mean 'weight'?\n"
        "cases/p/cases.yaml:5: unknown case 'emptty'; did you mean 'empty'?\n"
        "cases/p/cases.yaml:5: unknown rule 'tydy'; did you mean 'tidy'?\n"
        "cases/p/cases.yaml:6: there is no program 'slov' in cases/p/wrong; did you mean 'slow'?");
}

static void only_expected_files_may_await_blessing(void **state) {
    struct course *course = *state;
    touch(course, "a.in");
    const struct part *part = assignment_part(try_load(course, "", COURSE_UNBLESSED), "p");
    const struct course_file *expected = &part_case(part, "a")->expected;
    struct bytes content = BYTES("stale");
    assert_string_equal(expected->path, in_cases(course, "a.out"));
    assert_string_equal(expected->hash.hex, "");
    assert_true(course_file_read(course->arena, expected, &content, &course->error));
    assert_int_equal(content.size, 0);
    touch(course, "b.out");
    assert_null(try_load(course, "", COURSE_UNBLESSED));
}

static void parts_that_cannot_be_marked_are_refused(void **state) {
    assert_mistake(*state, "", "part 'p' has no cases: cases/p has no files like *.in and *.out");
    touch(*state, "a.in a.out");
    assert_mistake(*state, "cases: {weight: 0}", "cannot be earned");
    assert_mistake(*state, "cases: {expected: none}", "checks nothing");
    assert_mistake(*state, "cases: {checker_args: x}", "need 'compare: checker'");
    assert_mistake(*state, "cases: {also_stdin: {b: a.in}}", "need 'compare: checker'");
    assert_mistake(*state, "cases: {also_stdin: {b: '*.more'}}", "case 'a' lacks cases/p/a.more");
    assert_mistake(*state, "cases: {baseline: b}", "the baseline 'b' is not a case");
    assert_mistake(*state, "cases: {baseline: a}", "no baseline of its own");
    assert_mistake(*state, "compare: checker", "needs cases/p/checker.c");
    assert_mistake(*state, "build: {supply: driver.c}", "cannot read cases/p/driver.c");
    assert_mistake(*state, "limits: {cpu: 5x}", "needs a reference solution in solutions/p");
    assert_int_equal(truncate(in_cases(*state, "a.out"), 1025), 0);
    assert_mistake(*state, "limits: {output: 1KB}", "no program could pass");
}

static void misnamed_files_are_not_passed_over(void **state) {
    touch(*state, "a.in a.out b.IN b.OUT cases.yml");
    assert_mistake(*state, "", "case 'b' lacks cases/p/b.in");
    assert_mistake(*state, "", "rename this file to cases.yaml");
    touch(*state, "\033c.in \033c.out");
    assert_mistake(*state, "", "'\\x1Bc' cannot be the name of a case");
}

static void empty_huge_and_special_files_are_refused(void **state) {
    touch(*state, "a.in");
    assert_int_equal(truncate(in_cases(*state, "a.in"), 1L << 36), 0);
    assert_int_equal(mkfifo(in_cases(*state, "a.out"), 0600), 0);
    assert_mistake(*state, "", "a.in is over the limit of 64 MB");
    assert_mistake(*state, "", "a.out is not a plain file");
    put(*state, "cases.yaml", "");
    assert_mistake(*state, "", "cases.yaml:1: the file is empty");
    assert_int_equal(truncate(in_cases(*state, "cases.yaml"), (1 << 20) + 1), 0);
    assert_mistake(*state, "", "cases.yaml is over the limit of 1 MB");
}

static void text_reads_the_same_however_it_was_saved(void **state) {
    struct course *course = *state;
    const struct bytes forms[] = {BYTES("a\nb\n"),
                                  BYTES("a\r\nb\r\n"),
                                  BYTES("\xEF\xBB\xBF"
                                        "a\r\nb\n"),
                                  BYTES("\xFF\xFE"
                                        "a\0\r\0\n\0b\0\n\0"),
                                  BYTES("\xFE\xFF\0a\0\n\0b\0\n"),
                                  BYTES("\0a\0\n\0b\0\n")};
    touch(course, "a.out");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_true(file_write(in_cases(course, "a.in"), forms[i], &course->error));
        assert_content(&part_case(load(course, ""), "a")->input, forms[0]);
        assert_content(&part_case(load(course, "compare: exact"), "a")->input, forms[i]);
    }
}

#define TALKS "cases: {dialogue: \"*.talk\"}"

static void a_part_may_mix_dialogues_with_other_cases(void **state) {
    touch(*state, "b.in b.out");
    put(*state, "a.talk", "waits");
    assert_cases(load(*state, ""), "b");
    const struct part *part = load(*state, TALKS);
    assert_cases(part, "a b");
    assert_true(case_converses(part_case(part, "a")));
    assert_null(part_case(part, "a")->expected.path);
    assert_false(case_converses(part_case(part, "b")));
    put(*state, "cases.yaml", "cases: {c: {dialogue: a.talk}, d: {weight: 2}}");
    assert_string_equal(
        mistakes(*state, TALKS),
        "cases/p/cases.yaml:1: unknown case 'd' (there is no cases/p/d.talk); did you mean 'b'?");
    put(*state, "cases.yaml", "cases: {b: {dialogue: a.talk}}");
    assert_mistake(*state, TALKS, "so cases/p/b.out would not be used");
}

static void each_mistake_in_a_dialogue_is_named_with_its_line(void **state) {
    static const char *const wanted[] = {
        "a.talk:3: 'wait' is not a step",
        "a.talk:4: '<' needs something to look for",
        "a.talk:5: this is not a pattern that can be used: missing closing parenthesis",
        "a.talk:7: the program has ended",
        "b.talk:1: this dialogue has no steps",
        "c.talk:1: a terminal takes at most 4000 bytes",
        "d.talk:1: a dialogue is plain text",
        "e.talk:1: this line holds a carriage return"};
    struct course *course = *state;
    put(course, "a.talk", "# fine\r\n\r\nwait\r\n< \r\n~ (a\r\nends\r\n> 1");
    put(course, "b.talk", "# nothing\n");
    put(course, "c.talk", arena_format(course->arena, "> %4001d", 1));
    put(course, "d.talk", "> \4");
    put(course, "e.talk", "> 1\r< 2\n");
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_mistake(course, TALKS, wanted[i]);
    }
}

static void a_dialogue_is_the_same_however_it_was_saved(void **state) {
    struct course *course = *state;
    put(course, "a.talk", "> 1\n");
    put(course, "b.talk", "\xEF\xBB\xBF> 1\r\n");
    assert_true(file_write(in_cases(course, "c.talk"), BYTES("\xFF\xFE>\0 \0001\0\r\0\n\0"),
                           &course->error));
    const struct part *part = load(course, TALKS ", compare: exact");
    assert_cases(part, "a b c");
    VEC_EACH (test_case, &part->cases) {
        assert_string_equal(test_case->dialogue.hash.hex, hash_bytes(bytes_of("> 1\n")).hex);
    }
}

static void a_pattern_that_cannot_be_used_is_named_with_its_line(void **state) {
    touch(*state, "a.in b.in c.in");
    put(*state, "a.out", "fine\n[z-a]\n");
    put(*state, "b.out", "(a)\\1");
    put(*state, "c.out", "\n");
    assert_mistake(*state, "compare: regex",
                   "a.out:2: this is not a pattern that can be used: range");
    assert_mistake(*state, "compare: regex",
                   "b.out:1: this is not a pattern that can be used: it refers back");
    assert_mistake(*state, "compare: contains",
                   "c.out:1: this file is empty, so any output contains it");
}

static void a_case_may_be_a_folder(void **state) {
    struct course *course = *state;
    const char *keys = "cases: {stdin: \"*/in\", expected: \"*/out\"}";
    touch(course, "one/in one/out two/in two/out template/in notes/todo");
    const struct part *part = load(course, keys);
    assert_cases(part, "one two");
    assert_string_equal(part_case(part, "two")->expected.path, in_cases(course, "two/out"));
    touch(course, "three/out");
    assert_mistake(course, keys, "case 'three' lacks cases/p/three/in");
}

static void cases_may_come_from_several_folders(void **state) {
    struct course *course = *state;
    touch(course, "top.in top.out data/sample/1.in data/sample/1.out secret/1.in secret/1.out");
    assert_cases(load(course, "cases: {folders: [data/sample, secret]}"), "sample-1 secret-1 top");
    put(course, "cases.yaml", "cases: {sample-1: {weight: 3}}");
    const struct part *part =
        load(course, "cases: {folders: {data/sample: {visible: true, weight: 2}, secret: }}");
    assert_true(part_case(part, "sample-1")->visible && part_case(part, "sample-1")->weight == 3);
    assert_false(part_case(part, "secret-1")->visible);
    assert_string_equal(part_case(part, "secret-1")->input.path, in_cases(course, "secret/1.in"));
    assert_mistake(course, "cases: {folders: [data]}",
                   "cases/p/data has no files like *.in and *.out");
    assert_mistake(course, "cases: {folders: [secret, secret]}",
                   "there is already a case 'secret-1'");
}

static void binary_files_are_left_alone(void **state) {
    struct course *course = *state;
    const struct bytes forms[] = {BYTES("\x89PNG\r\n\x1A\n\0"), BYTES("\1\0\2\0\r\0\n\0"),
                                  BYTES("d\0\xC8\0002\0K\0")};
    touch(course, "a.out");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_true(file_write(in_cases(course, "a.in"), forms[i], &course->error));
        assert_content(&part_case(load(course, ""), "a")->input, forms[i]);
    }
}

static void checker_and_supplied_files(void **state) {
    struct course *course = *state;
    touch(course, "a.in checker.c checker_x.c x.h driver.c ../shared.h ../other.c");
    const struct part *part =
        load(course, "compare: checker, cases: {expected: none}, build: {supply: [driver.c]}");
    string_list names = {0};
    VEC_EACH (file, &part->comparison.checker) {
        VEC_PUSH(course->arena, &names, file->name);
    }
    assert_string_equal(strings_join(course->arena, &names, " "),
                        "p/checker.c p/checker_x.c p/x.h shared.h");
    assert_string_equal(part->build.supplied.items[0].name, "driver.c");
    assert_content(&part->build.supplied.items[0], BYTES("driver.c"));
}

static void bats_tests_are_cases(void **state) {
    put(*state, "t.bats",
        "# @test \"no\" {\r\n@test \"Sorts 3, then stops\" {\r\n}\r\n"
        "  @test 'says \"hi\"' { true; }\r\n");
    put(*state, "cases.yaml", "cases: {says-hi: {weight: 2}}");
    const struct part *part = load(*state, "");
    assert_cases(part, "says-hi sorts-3-then-stops");
    const struct test_case *hi = part_case(part, "says-hi");
    assert_string_equal(hi->title, "says \"hi\"");
    assert_string_equal(hi->source.name, "t.bats");
    assert_true(!hi->input.path && !hi->expected.path && hi->weight == 2);
}

static void bats_mistakes(void **state) {
    put(*state, "t.bats", "@test \"a b\" {\n@test \"A, b\" {\n@test \"$x\" {\n@test \"c\" {\n");
    put(*state, "cases.yaml", "cases: {a-b: {args: [x]}}");
    touch(*state, "c.in c.out empty.bats");
    assert_mistake(*state, "", "t.bats:2: there is already a case 'a-b'");
    assert_mistake(*state, "", "t.bats:3: write this as");
    assert_mistake(*state, "", "t.bats:4: 'c' is both");
    assert_mistake(*state, "", "empty.bats:1: this file has no @test");
    assert_mistake(*state, "", "unknown key 'args'");
}

static void known_programs_are_files_or_folders(void **state) {
    touch(*state, "a.in a.out wrong/off.c wrong/README.md right/split/main.c");
    put(*state, "cases.yaml", "wrong: {off: {fails: [a], breaks: r}}");
    const struct part *part = load(*state, "rules: [{name: r, check: recursion}]");
    const struct known_program *known_programs = part->known_programs.items;
    assert_int_equal(part->known_programs.count, 2);
    assert_true(text_equal(known_programs[0].name, "off") && !known_programs[0].right);
    assert_true(strings_contain(&known_programs[0].fails, "a") &&
                strings_contain(&known_programs[0].breaks, "r"));
    assert_true(text_equal(known_programs[1].name, "split") && known_programs[1].right);
}

static void folders_can_be_elsewhere(void **state) {
    touch(*state, "week2/a.in week2/a.out answer/p.c");
    const struct part *part =
        load(*state, "cases: {folder: cases/p/week2}, solution: cases/p/answer");
    assert_cases(part, "a");
    assert_string_equal(part->solution_folder, in_cases(*state, "answer"));
}

static void shipped_rubrics_are_worth_100(void **state) {
    struct course *course = *state;
    string_list names = {0};
    assert_true(course_list(course->arena, ".", &names, &course->error));
    assert_string_equal(strings_join(course->arena, &names, " "), "basics domino ga pa2");
    VEC_EACH (name, &names) {
        const struct assignment *assignment =
            course_load(course->arena, ".", *name, COURSE_COMPLETE, &course->error);
        assert_string_equal(assignment ? "" : course->error.message, "");
        assert_true(assignment_max_score(assignment) == 100);
    }
}

static int make_course(void **state) {
    struct arena *arena = arena_new();
    struct course *course = ARENA_NEW(arena, struct course, 1);
    course->arena = arena;
    course->folder = folder_make_temporary(arena, &course->error);
    *state = course;
    return course->folder ? 0 : -1;
}

static int remove_course(void **state) {
    struct course *course = *state;
    bool removed = folder_remove(course->folder, &course->error);
    arena_free(course->arena);
    return removed ? 0 : -1;
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, make_course, remove_course)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_pair_of_files_is_a_hidden_case),
        TEST(patterns_find_existing_cases),
        TEST(the_longest_pattern_takes_a_file),
        TEST(files_replace_standard_input),
        TEST(a_case_that_adds_a_file_keeps_its_input),
        TEST(settings_change_one_case),
        TEST(a_shared_input_is_not_half_a_case),
        TEST(one_pass_covers_rubric_table_and_files),
        TEST(only_expected_files_may_await_blessing),
        TEST(parts_that_cannot_be_marked_are_refused),
        TEST(misnamed_files_are_not_passed_over),
        TEST(empty_huge_and_special_files_are_refused),
        TEST(text_reads_the_same_however_it_was_saved),
        TEST(a_part_may_mix_dialogues_with_other_cases),
        TEST(each_mistake_in_a_dialogue_is_named_with_its_line),
        TEST(a_dialogue_is_the_same_however_it_was_saved),
        TEST(a_pattern_that_cannot_be_used_is_named_with_its_line),
        TEST(a_case_may_be_a_folder),
        TEST(cases_may_come_from_several_folders),
        TEST(binary_files_are_left_alone),
        TEST(checker_and_supplied_files),
        TEST(bats_tests_are_cases),
        TEST(bats_mistakes),
        TEST(known_programs_are_files_or_folders),
        TEST(folders_can_be_elsewhere),
        TEST(shipped_rubrics_are_worth_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
