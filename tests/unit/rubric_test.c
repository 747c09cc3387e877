/* Rubrics as text, with no folder around them. */
#include "../support/texts.h"
#include "base/encoding.h"
#include "base/files.h"
#include "course/draft.h"
#include "course/rubric.h"
#include "rules/checks.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define PART "parts: [{name: a, marks: 1}]\n"
#define RULE(keys) "parts: [{name: a, marks: 1, rules: [{name: r, " keys "}]}]\n"
#define EVERY_KEY "tests/fuzz/seeds/rubric/every-key"

/* Gives the mistakes, or "". */
static const char *read_bytes(struct arena *arena, struct bytes text, struct rubric_draft *rubric) {
    struct loader loader = {.arena = arena, .checks = rule_checks};
    struct error error;
    *rubric = (struct rubric_draft){0};
    const struct yaml_node *root = yaml_tree_parse(&loader, "r.yaml", text);
    if (root) {
        rubric_read(&loader, root, rubric);
    }
    return loader_finish(&loader, &error) ? "" : arena_strdup(arena, error.message);
}

static const char *mistakes(struct arena *arena, const char *text) {
    struct rubric_draft rubric;
    return read_bytes(arena, bytes_of(text), &rubric);
}

static struct rubric_draft read_good(struct arena *arena, const char *text) {
    struct rubric_draft rubric;
    struct loader loader = {.arena = arena, .checks = rule_checks};
    assert_string_equal(mistakes(arena, text), "");
    rubric_read(&loader, yaml_tree_parse(&loader, "r.yaml", bytes_of(text)), &rubric);
    return rubric;
}

static struct bytes every_key(struct arena *arena) {
    struct bytes content = {0};
    struct error error;
    assert_true(file_read(arena, EVERY_KEY, &content, &error));
    return content;
}

static void assert_words(const string_list *words, const char *expected) {
    SCOPED_ARENA(arena);
    assert_string_equal(strings_join(arena, words, ","), expected);
}

static void defaults(void **state) {
    struct rubric_draft rubric = read_good(*state, PART);
    const struct part *part = &rubric.parts.items[0].part;
    assert_words(&part->sources, "a.c");
    assert_words(&part->build.command[LANGUAGE_C], "gcc,-std=c11,-Wall");
    assert_string_equal(part->program, "a");
    struct limits limits = {2000, 5000, 256 << 20, 1 << 20, 16 << 20, 32};
    assert_memory_equal(&part->limits, &limits, sizeof limits);
    assert_int_equal(part->valgrind_cpu_ms, 30000);
    assert_int_equal(rubric.parts.items[0].every_case.settings.exit_status, EXIT_ANY);
    assert_true(rubric.assignment.policy.round_to == 0.01);
    assert_false(rubric.assignment.policy.has_deadline || rubric.assignment.policy.has_cap);
}

static void a_part_overrides_key_by_key(void **state) {
    struct rubric_draft rubric = read_good(
        *state,
        "parts:\n"
        "- {name: a, marks: 1, limits: {cpu: 500ms}, build: {c: none}, memory: {bad-free: 3}}\n"
        "- {name: b, marks: 1, compare: tokens}\n"
        "limits: {cpu: 10x, memory: 1.5GB}\n"
        "build: {c: cc, c++: g++ -O1}\n"
        "memory: {leak: 2}\n"
        "compare: {numbers: 1}\n");
    const struct part *a = &rubric.parts.items[0].part;
    const struct part *b = &rubric.parts.items[1].part;
    assert_true(a->cpu_times_reference == 0 && a->limits.cpu_ms == 500 &&
                a->limits.wall_ms == 3500);
    assert_true(b->cpu_times_reference == 10 && b->limits.cpu_ms == 0 && b->limits.wall_ms == 0);
    assert_int_equal(a->limits.memory_bytes, 1536L << 20);
    assert_words(&a->sources, "a.cpp");
    assert_words(&b->sources, "b.c,b.cpp");
    assert_true(a->finding_costs[FINDING_LEAK] == 2 && a->finding_costs[FINDING_BAD_FREE] == 3);
    assert_true(b->finding_costs[FINDING_BAD_FREE] == 0);
    assert_true(a->comparison.mode == COMPARE_NUMBERS && a->comparison.tolerance == 1);
    assert_true(b->comparison.mode == COMPARE_TOKENS && b->comparison.tolerance == 0);
}

static void policy_and_manual_items(void **state) {
    struct assignment read = read_good(*state, every_key(*state).data).assignment;
    assert_int_equal(read.policy.deadline, 1800028740); /* date -d '2027-01-15 15:59Z' +%s */
    assert_int_equal(read.policy.grace_s, 600);
    assert_int_equal(read.policy.steps.items[0].within_s, 3 * 86400);
    assert_true(read.policy.steps.items[0].percent == 50);
    assert_true(read.policy.rounding == ROUND_UP && read.policy.round_to == 0.5);
    assert_true(read.policy.has_cap && read.policy.cap == 100);
    const struct manual_item *items = read.manual.items;
    assert_true(items[0].kind == MANUAL_MARKS && items[0].has_default &&
                items[0].default_marks == 5);
    assert_true(items[1].kind == MANUAL_DEDUCTION && items[1].marks == 5 && !items[1].has_default);
    assert_int_equal(items[2].kind, MANUAL_QUESTION);
    assert_string_equal(items[2].text, "Is it");
}

static void a_merge_gives_way_to_what_is_written(void **state) {
    struct rubric_draft rubric = read_good(*state, every_key(*state).data);
    const struct part *b = &rubric.parts.items[1].part;
    assert_string_equal(b->name, "b");
    assert_string_equal(b->folder, "hw/a");
    assert_true(b->extra_credit && b->marks == 50);
    assert_true(b->rules.items[0].priced && !b->rules.items[1].priced);
}

static void no_findings_means_every_memory_error_by_default(void **state) {
    struct rubric_draft rubric = read_good(*state, RULE("check: no-findings"));
    assert_string_equal(strings_join(*state, &rubric.parts.items[0].part.rules.items[0].names, " "),
                        "leak invalid-access bad-free uninitialised undefined-behaviour");
}

static void all_mistakes_come_at_once_in_order(void **state) {
    assert_string_equal(mistakes(*state, "cap: lots\n"
                                         "parts:\n"
                                         "  - name: a\n"
                                         "    mark: 5\n"
                                         "titel: x\n"
                                         "cap: 3\n"),
                        "r.yaml:1: 'cap' must be a number from 0 to 1000000, not 'lots'\n"
                        "r.yaml:3: a part needs 'marks'\n"
                        "r.yaml:4: unknown key 'mark'; did you mean 'marks'?\n"
                        "r.yaml:5: unknown key 'titel'; did you mean 'title'?\n"
                        "r.yaml:6: 'cap' is given twice; see line 1");
}

static void each_mistake_has_its_cause(void **state) {
    static const char *const rows[][2] = {
        {"", "1: a rubric needs 'parts'"},
        {"- a", "1: the file must hold"},
        {"parts: []", "lists no part"},
        {"parts: {name: a}", "'parts' must be a list, not a map"},
        {"parts: [a]", "must be a map"},
        {"parts: [{name: a b, marks: 1}]", "'name' must be a name"},
        {"parts: [{name: -a, marks: 1}]", "'name' must be a name"},
        {"parts: [{name: a, marks: 1, program: $(x)}]", "'program' must be a name"},
        {"parts: [{name: a, marks: -1}]", "not '-1'"},
        {"parts: [{name: a, marks: nan}]", "not 'nan'"},
        {"parts: [{name: a, marks: 0x10}]", "not '0x10'"},
        {"parts: [{name: a, marks: '1,5'}]", "not '1,5'"},
        {"parts: [{name: a, marks: 1}, {name: a, marks: 1}]", "'a' is already taken"},
        {"parts: [{name: a, marks: 1, folder: ../a}]", "no '..'"},
        {"parts: [{name: a, marks: 1, extra-credit: maybe}]", "true or false"},
        {"parts: [{name: a, marks: 1, cases: {stdin: '*/*.in'}}]", "at most one '*'"},
        {"parts: [{name: a, marks: 1, cases: {files: [x]}}]", "'files' must be a map"},
        {"parts: [{name: a, marks: 1, cases: {files: {/x: y}}}]", "relative path"},
        {"parts: [{name: a, marks: 1, cases: {args: a < b}}]", "no shell reads 'args'"},
        {"parts: [{name: a, marks: 1, cases: {hint: one, then two}}]", "text that has a comma"},
        {"format: 2\nnew-key: 1", "1: format 2 needs a newer cgrade"},
        {PART "format: one", "2: 'format' must be 1"},
        {PART "limits: {cpu: 2}", "such as 2s, not '2'"},
        {PART "limits: {cpu: 0.5x}", "from 1x to 1000x"},
        {PART "limits: {memory: 256}", "such as 256MB"},
        {PART "limits: {processes: 1.5}", "a whole number"},
        {PART "limits: {valgrind_cpu: 1s}", "did you mean 'valgrind-cpu'?"},
        {PART "exit: 256", "from 0 to 255"},
        {PART "compare: token", "did you mean 'tokens'?"},
        {PART "compare: [a]", "choose from lines, exact"},
        {PART "memory: {uninitialized: 1}", "did you mean 'uninitialised'?"},
        {PART "build: {c: -Wall}", "a compiler and then its flags"},
        {PART "build: {c: gcc -o a a.c}", "cgrade adds -o"},
        {PART "build: {c: none}", "no language is left"},
        {PART "rules: [{name: r, check: recursion}]", "belongs in the rules of a part"},
        {RULE("check: only-files, names: [a]"), "belongs in the top-level rules"},
        {RULE("check: recursive"), "did you mean 'recursion'?"},
        {RULE("cost: 1"), "a rule needs 'check'"},
        {RULE("check: forbidden-calls"), "needs 'names'"},
        {RULE("check: builds, names: [a]"), "takes no 'names'"},
        {RULE("check: builds, limit: 1"), "takes no 'limit'"},
        {RULE("check: builds, marks: 1, cost: 1"), "not both"},
        {RULE("check: cases-pass"), "needs 'needs'"},
        {RULE("check: cases-pass, needs: []"), "needs 'needs'"},
        {RULE("check: no-findings, names: [leaks]"), "did you mean 'leak'?"},
        {PART "manual: [{name: m}]", "exactly one of"},
        {PART "manual: [{name: m, marks: 1, default: 2}]", "above the item's 1 marks"},
        {PART "manual: [{name: m, marks: 1, cost: 2}]", "'cost' does not go with 'marks'"},
        {PART "late: {deadline: 2027-01-15}", "no time zone is set"},
        {PART "late: {deadline: 03/04/2027, time-zone: UTC}", "ambiguous"},
        {PART "late: {deadline: 2027-01-15, time-zone: Mars/Base}", "not 'Mars/Base'"},
        {PART "late: {percent-per-day: 101}", "from 0 to 100"},
        {PART "late: {steps: [{within: 1d, percent: 5}], percent-per-day: 1}", "not both"},
        {PART "late: {steps: [{within: 2d, percent: 5}, {within: 1d, percent: 9}]}",
         "must be above"},
        {PART "late: {steps: [{within: 1d, percent: 90}, {within: 2d, percent: 50}]}", "taken off"},
        {PART "rounding: {to: 0}", "at least"},
        {PART "title: \"a\\0b\"", "NUL"},
        {PART "\"\\e[2J\": 1", "unknown key '\\x1B[2J'"},
        {PART "[a]: 1", "a key must be text"},
        {PART "---\na: 1", "2: a second document"},
        {PART "limits:\n\tcpu: 1s", "not tabs"},
        {"title:\xC2\xA0x\n" PART, "no-break spaces"},
        {PART "title: *.c", "put quotes around a pattern"},
        {PART "title: &a [*a]", "no anchor &a"},
        {PART "\ntitle: \x01", "3: this is not YAML"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *found = mistakes(*state, rows[i][0]);
        assert_has(found, rows[i][1]);
        assert_string_equal(strchrnul(found, '\n'), ""); /* and it brings on no other */
    }
}

static void an_alias_bomb_is_refused(void **state) {
    struct buffer text = {.arena = *state};
    buffer_add_text(&text, "a0: &a0 [x, x]\n");
    for (int i = 0; i < 40; i++) {
        buffer_format(&text, "a%d: &a%d [*a%d, *a%d]\n", i + 1, i + 1, i, i);
    }
    assert_has(mistakes(*state, buffer_text(&text)), "over 200000 values");
}

static void deep_nesting_is_refused(void **state) {
    char *text = memset(arena_alloc(*state, 100001), '[', 100000);
    assert_has(mistakes(*state, text), "nested over 32 deep");
}

static void mistakes_that_do_not_fit_are_counted(void **state) {
    struct buffer text = {.arena = *state};
    for (int i = 0; i < 1000; i++) {
        buffer_format(&text, "key%d: 1\n", i);
    }
    const char *found = mistakes(*state, arena_format(*state, PART "%s", buffer_text(&text)));
    size_t shown = text_split(*state, found, "\n").count - 1;
    assert_has(found, arena_format(*state, "\nand %zu more mistakes", 1000 - shown));
}

static void windows_files_read_the_same(void **state) {
    const char *crlf = "title: caf\xC3\xA9\r\nparts:\r\n  - name: a\r\n    marks: 2\r\n";
    struct bytes forms[5] = {bytes_of(crlf),
                             bytes_of(arena_format(*state, "\xEF\xBB\xBF%s", crlf))};
    assert_true(encoding_convert(*state, forms[1], "UTF-8", "UTF-16LE", &forms[2]));
    assert_true(encoding_convert(*state, forms[0], "UTF-8", "UTF-16BE", &forms[3]));
    assert_true(encoding_convert(*state, forms[0], "UTF-8", "WINDOWS-1252", &forms[4]));
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct rubric_draft rubric;
        assert_string_equal(read_bytes(*state, forms[i], &rubric), "");
        assert_string_equal(rubric.assignment.title, "caf\xC3\xA9");
        assert_true(rubric.parts.count == 1 && rubric.parts.items[0].part.marks == 2);
    }
}

static void a_damaged_rubric_is_usable_or_has_placed_mistakes(void **state) {
    static const char damage[] = " \n:,-[]{}&*\"'#0x\t\xFF";
    struct bytes whole = every_key(*state);
    unsigned seed = 1;
    for (int round = 0; round < 300; round++) {
        SCOPED_ARENA(arena);
        char *text = arena_copy(arena, whole.data, whole.size);
        size_t at = (size_t)rand_r(&seed) % whole.size;
        text[at] = damage[(size_t)rand_r(&seed) % strlen(damage)];
        struct rubric_draft rubric;
        string_list lines = text_split(arena, read_bytes(arena, bytes_of(text), &rubric), "\n");
        assert_true(lines.count > 0 || rubric.parts.count > 0);
        VEC_EACH (line, &lines) {
            assert_true(text_starts_with(*line, "r.yaml:") && utf8_valid(bytes_of(*line)));
            assert_in_range(strtol(*line + strlen("r.yaml:"), NULL, 10), 1, 24);
        }
    }
}

static int make_arena(void **state) {
    *state = arena_new();
    return 0;
}

static int free_arena(void **state) {
    arena_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults),
        cmocka_unit_test(a_part_overrides_key_by_key),
        cmocka_unit_test(policy_and_manual_items),
        cmocka_unit_test(a_merge_gives_way_to_what_is_written),
        cmocka_unit_test(no_findings_means_every_memory_error_by_default),
        cmocka_unit_test(all_mistakes_come_at_once_in_order),
        cmocka_unit_test(each_mistake_has_its_cause),
        cmocka_unit_test(an_alias_bomb_is_refused),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(mistakes_that_do_not_fit_are_counted),
        cmocka_unit_test(windows_files_read_the_same),
        cmocka_unit_test(a_damaged_rubric_is_usable_or_has_placed_mistakes),
    };
    return cmocka_run_group_tests(tests, make_arena, free_arena);
}
