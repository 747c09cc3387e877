#include "report_sample.h"
#include "check_named.h"

#include "report/report.h"
#include "score/score.h"

#include <string.h>

static const char source[] = "#include <stdlib.h>\n"
                             "int main(void) {\n"
                             "    int *items = malloc(8); /* <b> */\n"
                             "    qsort(items, 0, 4, NULL);\n"
                             "}\n";

static struct course_file course_file(struct sample *sample, const char *name, const char *text) {
    struct error error;
    const char *path = path_join(sample->arena, sample->out, name);
    assert_true(file_write(path, bytes_of(text), &error));
    return (struct course_file){.name = name, .path = path, .hash = hash_bytes(bytes_of(text))};
}

static struct part sort_part(struct sample *sample) {
    struct arena *arena = sample->arena;
    struct part part = {.name = "sort",
                        .program = "sort",
                        .folder = "hw1",
                        .sources = STRINGS(arena, "sort.c"),
                        .marks = 10};
    VEC_PUSH(arena, &part.cases,
             (struct test_case){.name = "basic",
                                .weight = 1,
                                .visible = true,
                                .args = STRINGS(arena, "two words"),
                                .input = course_file(sample, "basic.in", "2\t1\n"),
                                .expected = course_file(sample, "basic.out", "1 2\n3 4\n")});
    struct test_case tricky = {.name = "tricky",
                               .hint = "Think of an empty list.",
                               .weight = 1,
                               .args = STRINGS(arena, "SECRET-argument"),
                               .input = course_file(sample, "tricky.in", "SECRET input\n"),
                               .expected = course_file(sample, "tricky.out", "1 2\nSECRET\n")};
    VEC_PUSH(arena, &tricky.files, course_file(sample, "SECRET.txt", "SECRET file\n"));
    VEC_PUSH(arena, &part.cases, tricky);
    VEC_PUSH(arena, &part.rules,
             (struct rule){.name = "no-qsort",
                           .text = "Write the sort yourself.",
                           .check = check_named("forbidden-calls"),
                           .cost = 2,
                           .priced = true});
    return part;
}

int sample_set_up(void **state) {
    struct arena *arena = arena_new();
    struct sample *sample = ARENA_NEW(arena, struct sample, 1);
    struct error error;
    *sample = (struct sample){.arena = arena,
                              .out = folder_make_temporary(arena, &error),
                              .assignment = {.name = "hw1", .title = "Homework 1"}};
    struct part bonus = {.name = "bonus",
                         .program = "bonus",
                         .folder = "",
                         .sources = STRINGS(arena, "bonus.c"),
                         .marks = 4,
                         .extra_credit = true};
    VEC_PUSH(arena, &bonus.cases, (struct test_case){.name = "only", .weight = 1, .visible = true});
    VEC_PUSH(arena, &sample->assignment.parts, sort_part(sample));
    VEC_PUSH(arena, &sample->assignment.parts, bonus);
    VEC_PUSH(arena, &sample->assignment.manual, (struct manual_item){.name = "style", .marks = 5});
    sample->work = (struct class_work){.assignment = &sample->assignment,
                                       .store = store_in(arena, sample->out),
                                       .thorough = true,
                                       .sandbox = "bubblewrap"};
    *state = sample;
    return 0;
}

int sample_tear_down(void **state) {
    struct sample *sample = *state;
    struct error error;
    bool removed = folder_remove(sample->out, &error);
    arena_free(sample->arena);
    return removed ? 0 : -1;
}

static struct hash stored(struct sample *sample, const char *text) {
    struct hash hash;
    struct error error;
    assert_true(store_put(&sample->work.store, bytes_of(text), &hash, &error));
    return hash;
}

struct work *sample_add(struct sample *sample, const char *id) {
    struct arena *arena = sample->arena;
    const struct part *parts = sample->assignment.parts.items;
    struct work work = {.submission = ARENA_NEW(arena, struct submission, 1), .selected = true};
    *work.submission = (struct submission){.id = id, .origin = arena_format(arena, "%s.zip", id)};
    struct unit sort = {.part = &parts[0],
                        .source = stored(sample, source),
                        .marked = true,
                        .result =
                            result_without_runs(arena, &parts[0], PART_BUILT, VERDICT_PASSED)};
    VEC_PUSH(
        arena, &sort.files,
        (struct stored_file){.name = "sort.c", .original = "hw1/Sort.c", .content = sort.source});
    sort.result.build_command = "gcc -o sort sort.c";
    sort.result.rules.items[0].outcome = RULE_KEPT;
    VEC_EACH (result, &sort.result.cases) {
        result->share = 1;
        result->checks[0] = result->checks[1] = MEMORY_CLEAN;
        result->leaks_checked = true;
    }
    VEC_PUSH(arena, &work.units, sort);
    VEC_PUSH(arena, &work.units,
             (struct unit){
                 .part = &parts[1],
                 .marked = true,
                 .result = result_without_runs(arena, &parts[1], PART_MISSING, VERDICT_NOT_RUN)});
    VEC_PUSH(arena, &sample->work.works, work);
    return VEC_LAST(&sample->work.works);
}

struct part_result *sample_sort(struct work *work) {
    return &work->units.items[0].result;
}

struct case_result *sample_wrong(struct sample *sample, struct work *work, size_t case_index,
                                 const char *output) {
    struct case_result *result = &sample_sort(work)->cases.items[case_index];
    bool hidden = case_index == SAMPLE_TRICKY;
    string_list lines = text_split(sample->arena, output, "\n");
    result->verdict = VERDICT_WRONG_OUTPUT;
    result->share = 0;
    result->summary = "The output is not what was expected.";
    result->output = stored(sample, output);
    result->detail = hidden ? "SECRET detail" : NULL;
    result->errors = hidden ? "SECRET errors" : NULL;
    result->difference = (struct difference){.line = 2,
                                             .column = 2,
                                             .stream = "output",
                                             .expected = hidden ? "SECRET" : "3 4",
                                             .got = lines.count > 1 ? lines.items[1] : NULL};
    return result;
}

void sample_leak(struct sample *sample, struct work *work) {
    VEC_EACH (result, &sample_sort(work)->cases) {
        result->checks[0] = MEMORY_FINDINGS;
        VEC_PUSH(sample->arena, &result->findings,
                 (struct finding){.kind = FINDING_LEAK,
                                  .finder = "asan",
                                  .place = {"sort.c", 3},
                                  .message = "Memory allocated here is never freed."});
    }
}

void sample_break_rule(struct sample *sample, struct work *work) {
    struct rule_result *rule = &sample_sort(work)->rules.items[0];
    rule->outcome = RULE_BROKEN;
    VEC_PUSH(sample->arena, &rule->breaches, (struct breach){{"sort.c", 4}, "calls qsort"});
}

void sample_unbuilt(struct sample *sample, struct work *work, enum part_status status) {
    enum verdict verdict = status == PART_GRADER_ERROR ? VERDICT_GRADER_ERROR : VERDICT_NOT_RUN;
    struct part_result *result = sample_sort(work);
    *result = result_without_runs(sample->arena, work->units.items[0].part, status, verdict);
    if (status == PART_BUILD_FAILED) {
        result->build_command = "gcc -o sort sort.c";
        result->build_log = "sort.c: In function 'main':\nsort.c:4:5: error: expected ';'\n";
    }
}

void sample_unreadable(struct sample *sample, struct work *work) {
    sample_unbuilt(sample, work, PART_MISSING);
    note_add(sample->arena, &work->submission->notes, NOTE_WITHHOLDS, "The archive is cut short.");
}

struct student_mark *sample_score(struct sample *sample) {
    struct error error;
    assert_true(score_class(sample->arena, &sample->work, &(struct class_sheets){0},
                            &sample->gradebook, &error));
    return sample->gradebook.students.items;
}

void sample_write(struct sample *sample) {
    struct error error;
    if (!report_write(&sample->gradebook, sample->out, &error)) {
        fail_msg("%s", error.message);
    }
}

const char *sample_read(struct sample *sample, const char *name) {
    struct bytes content;
    struct error error;
    const char *path = arena_format(sample->arena, "%s/hw1/%s", sample->out, name);
    return file_read(sample->arena, path, &content, &error) ? content.data : NULL;
}
