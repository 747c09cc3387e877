#include "run/checker.h"

#include "base/encoding.h"
#include "course/case_names.h"
#include "course/course_file.h"
#include "lexer/endings.h"

enum {
    MOST_MESSAGE_BYTES = 2000,
    CHECKER_CPU_MS = 20000,
    INTERACTOR_WALL_MS = 5000 /* after the program has ended */
};

#define PROGRAM "checker.program"
#define FEEDBACK "feedback/"

static bool build_job(struct arena *arena, const struct part *part, struct job *made,
                      struct error *error) {
    bool is_c = false;
    VEC_EACH (source, &part->comparison.checker) {
        is_c |= text_ends_with(source->name, ".c");
    }
    struct job job = {.argv = STRINGS(arena, is_c ? "gcc" : "g++",
                                      is_c ? "-std=c11" : "-std=gnu++20", "-O1", "-o", PROGRAM),
                      .collect = STRINGS(arena, PROGRAM),
                      .limits = job_tool_limits};
    if (!course_files_add(arena, &part->comparison.checker, "", &job.files, error)) {
        return false;
    }
    VEC_EACH (file, &job.files) {
        if (!ending_is_header(file->path)) {
            VEC_PUSH(arena, &job.argv, file->path);
        }
    }
    VEC_PUSH(arena, &job.argv, "-lm");
    *made = job;
    return true;
}

bool checker_build(struct runner *runner, const struct part *part, struct bytes *checker,
                   struct error *error) {
    SCOPED_ARENA(arena);
    struct job job;
    struct job_result result;
    if (!comparison_program(&part->comparison)) {
        return true;
    }
    if (!build_job(arena, part, &job, error) || !runner_run(runner, &job, &result, error)) {
        return false;
    }
    if (!job_succeeded(&result) || result.files.count != 1) {
        return FAIL(error, STATUS_GRADER_ERROR, "the %s of %s does not build:\n%s",
                    comparison_program(&part->comparison), part->name,
                    bytes_head(arena, result.errors, MOST_MESSAGE_BYTES).data);
    }
    *checker = result.files.items[0].content;
    return runner_keep(runner, error);
}

static bool checker_job(struct arena *arena, const struct test_case *test_case, struct job *job,
                        struct error *error) {
    const struct course_file *input = test_case->input.path || test_case->files.count == 0
                                          ? &test_case->input
                                          : &test_case->files.items[0];
    struct file given = {.path = "input"};
    struct file expected = {.path = "expected"};
    if (!course_file_read(arena, input, &given.content, error) ||
        !course_file_read(arena, &test_case->expected, &expected.content, error)) {
        return false;
    }
    *job = (struct job){.argv = STRINGS(arena, ("./" PROGRAM), given.path, expected.path, FEEDBACK),
                        .collect = STRINGS(arena, FEEDBACK "*.txt"),
                        .limits = job_tool_limits};
    job->limits.cpu_ms = CHECKER_CPU_MS;
    strings_extend(arena, &job->argv, &test_case->checker_args);
    VEC_PUSH(arena, &job->files, given);
    VEC_PUSH(arena, &job->files, expected);
    return true;
}

const struct job *checker_as_interactor(struct arena *arena, const struct part *part,
                                        const struct test_case *test_case, struct error *error) {
    struct job *job = ARENA_NEW(arena, struct job, 1);
    struct job *build = ARENA_NEW(arena, struct job, 1);
    if (!checker_job(arena, test_case, job, error) || !build_job(arena, part, build, error)) {
        return NULL;
    }
    job->made_by = build;
    job->limits.wall_ms = INTERACTOR_WALL_MS;
    VEC_PUSH(arena, &job->files, (struct file){FEEDBACK ".empty", bytes_of("")});
    return job;
}

bool checker_read_answer(struct arena *arena, const char *role, const char *case_name,
                         const struct job_result *result, struct checker_answer *answer,
                         struct error *error) {
    if (result->end != JOB_EXITED ||
        (result->status != JOB_ACCEPTS && result->status != JOB_REJECTS)) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "the %s neither accepted (42) nor rejected (43) the case %s: it %s", role,
                    case_name, job_describe_end(arena, result));
    }
    const struct file *message = files_find(&result->files, FEEDBACK "teammessage.txt");
    const struct file *share = files_find(&result->files, FEEDBACK "score_multiplier.txt");
    *answer = (struct checker_answer){.share = result->status == JOB_ACCEPTS};
    if (message && message->content.size > 0) {
        struct bytes start = bytes_head(arena, message->content, MOST_MESSAGE_BYTES);
        answer->message = text_trim(arena, encoding_printable(arena, start));
    }
    if (share && result->status == JOB_ACCEPTS) {
        const char *text = text_trim(arena, share->content.data);
        char *end = NULL;
        answer->share = strtod(text, &end);
        if (!*text || *end || !(answer->share >= 0 && answer->share <= 1)) {
            return FAIL(error, STATUS_GRADER_ERROR,
                        "the %s's score_multiplier.txt for the case %s is not a number from 0 to 1",
                        role, case_name);
        }
    }
    return true;
}

struct side_runs side_runs_alike(struct arena *arena, const struct test_case *test_case,
                                 const struct job_result *run) {
    struct job_result *also = ARENA_NEW(arena, struct job_result, test_case->also_inputs.count);
    for (size_t i = 0; i < test_case->also_inputs.count; i++) {
        also[i] = *run;
    }
    return (struct side_runs){test_case->baseline ? run : NULL, also};
}

static void add_streams(struct arena *arena, file_list *files, const char *name,
                        const struct job_result *run) {
    VEC_PUSH(arena, files,
             (struct file){arena_format(arena, FEEDBACK "%s.stdout", name), run->output});
    VEC_PUSH(arena, files,
             (struct file){arena_format(arena, FEEDBACK "%s.stderr", name), run->errors});
}

bool checker_ask(struct runner *runner, struct bytes checker, const struct test_case *test_case,
                 const struct job_result *run, struct side_runs beside,
                 struct checker_answer *answer, struct error *error) {
    SCOPED_ARENA(arena);
    struct job job;
    if (!checker_job(arena, test_case, &job, error)) {
        return false;
    }
    job.input = run->output;
    VEC_PUSH(arena, &job.files, (struct file){PROGRAM, checker});
    VEC_PUSH(arena, &job.files, (struct file){FEEDBACK "stderr", run->errors});
    if (beside.baseline) {
        add_streams(arena, &job.files, "baseline", beside.baseline);
    }
    for (size_t i = 0; i < test_case->also_inputs.count; i++) {
        /* A run that was cut short can have lost what it had printed. */
        if (beside.also[i].end == JOB_EXITED) {
            add_streams(arena, &job.files,
                        arena_format(arena, "also.%s", test_case->also_inputs.items[i].name),
                        &beside.also[i]);
        }
    }
    struct job_result result;
    return runner_run(runner, &job, &result, error) &&
           checker_read_answer(runner->arena, "checker", test_case->name, &result, answer, error);
}
