#include "rule_sample.h"

#include "check_named.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static struct runner runner;
static const char *course;
static struct error error;

int rule_samples_open(void **state) {
    (void)state;
    runner.arena = arena_new();
    runner.sandbox = sandbox_open(&(struct sandbox_config){.layer = LAYER_BUBBLEWRAP}, &error);
    course = folder_make_temporary(runner.arena, &error);
    return runner.sandbox && course ? 0 : -1;
}

int rule_samples_close(void **state) {
    (void)state;
    sandbox_close(runner.sandbox);
    bool removed = folder_remove(course, &error);
    arena_free(runner.arena);
    return removed ? 0 : -1;
}

static struct bytes compile(struct arena *arena, string_list command,
                            const struct part_source *source) {
    struct job job = {.argv = command,
                      .files = source->files,
                      .collect = STRINGS(arena, "a.out"),
                      .limits = job_tool_limits};
    VEC_PUSH(arena, &job.argv, "-fdebug-prefix-map=" SANDBOX_WORK "=" BUILD_DEBUG_ROOT);
    strings_extend(arena, &job.argv, &source->compile);
    struct job_result result;
    assert_true(runner_run(&runner, &job, &result, &error));
    if (!job_succeeded(&result)) {
        fail_msg("%s", result.errors.data);
    }
    return result.files.items[0].content;
}

struct evidence rule_sample_gather(struct arena *arena, const struct rule_sample *sample) {
    struct part *part = ARENA_NEW(arena, struct part, 1);
    struct part_source *source = ARENA_NEW(arena, struct part_source, 1);
    source->folder = "";
    for (size_t i = 0; i < SAMPLE_FILE_LIMIT && sample->files[i].path; i++) {
        struct file file = {sample->files[i].path, bytes_of(sample->files[i].text)};
        VEC_PUSH(arena, &source->files, file);
        if (text_ends_with(file.path, ".cpp")) {
            source->language = LANGUAGE_CXX;
        }
        if (text_starts_with(path_ending(file.path), ".c")) {
            VEC_PUSH(arena, &source->compile, file.path);
        }
        if (text_equal(file.path, sample->supplied)) {
            struct course_file supplied = {file.path, path_join(arena, course, file.path),
                                           .hash = hash_bytes(file.content)};
            assert_true(file_write(supplied.path, file.content, &error));
            VEC_PUSH(arena, &part->build.supplied, supplied);
        }
    }
    string_list command = STRINGS(arena, source->language == LANGUAGE_CXX ? "g++" : "gcc", "-w",
                                  "-gdwarf-4", sample->flag);
    strings_extend(arena, &part->build.command[source->language], &command);
    struct build *build = ARENA_NEW(arena, struct build, 1);
    build->program = sample->unbuilt ? build->program : compile(arena, command, source);
    struct build_subject *subject = ARENA_NEW(arena, struct build_subject, 1);
    *subject = (struct build_subject){part, source};
    struct evidence evidence = {arena, &runner, subject, build, .error = &error};
    evidence_gather(&evidence);
    return evidence;
}

const char *rule_sample_judge(struct evidence *evidence, const char *check, const char *names,
                              int limit) {
    struct arena *arena = evidence->arena;
    struct rule rule = {
        .check = check_named(check), .names = text_split(arena, names, ";"), .limit = limit};
    struct rule_result result = rules_judge_code(arena, evidence, &rule);
    if (evidence->failed) {
        fail_msg("%s", error.message);
    }
    if (result.outcome != RULE_BROKEN) {
        return result.outcome == RULE_KEPT ? "kept" : "unknown";
    }
    string_list places = {0};
    VEC_EACH (breach, &result.breaches) {
        struct place place = breach->place;
        VEC_PUSH(arena, &places,
                 place.file ? arena_format(arena, "%s:%d", place.file, place.line) : "-");
    }
    return strings_join(arena, &places, " ");
}
