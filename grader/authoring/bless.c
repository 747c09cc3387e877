#include "authoring/bless.h"

#include "base/encoding.h"
#include "base/process.h"
#include "course/course_file.h"
#include "intake/intake.h"
#include "run/checker.h"
#include "run/compare.h"
#include "run/conversation.h"
#include "run/match.h"
#include "run/verdict.h"
#include "unit/references.h"

enum {
    MOST_DIFF_LINES = 30,
    MOST_LINE_BYTES = 200,
    MOST_ERROR_BYTES = 1000
};

struct planner {
    struct runner *runner;
    const struct part *part;
    struct output_judge judge;
    blessing_list *blessings;
};

static bool refuse(const struct planner *planner, const struct test_case *test_case,
                   const char *cause, struct error *error) {
    return FAIL(error, STATUS_CHECK_FAILED,
                "nothing is written, because the reference solution of %s fails the case %s. %s",
                planner->part->name, test_case->name, cause);
}

/* A run counts only if it would pass once its output is taken as right. */
static bool run_reference(struct planner *planner, const struct test_case *test_case,
                          struct job_result *ran, struct error *error) {
    struct arena *arena = planner->runner->arena;
    struct run run = {planner->part, test_case, NULL, .program = planner->judge.tracer.program};
    struct output_judge judge = {.tracer.runner = planner->runner};
    if (!output_run_marked(&judge, &run, ran, error)) {
        return false;
    }
    bool talked_well =
        ran->talk.failed_step == 0 && (!ran->interactor || ran->interactor->status == JOB_ACCEPTS);
    if (ran->end == JOB_EXITED && talked_well &&
        (ran->talk.cut_off || case_allows_exit(test_case, ran->status))) {
        return true;
    }
    struct case_result result;
    return output_judge_run(&planner->judge, test_case, ran, (struct side_runs){0}, &result,
                            error) &&
           (!case_converses(test_case) ||
            conversation_judge(arena, test_case, ran, &result, error)) &&
           refuse(planner, test_case,
                  text_trim(arena,
                            arena_format(arena, "%s\n%s",
                                         result.detail ? result.detail : result.summary,
                                         bytes_head(arena, ran->errors, MOST_ERROR_BYTES).data)),
                  error);
}

static bool agree(const struct planner *planner, const struct course_file *file,
                  struct bytes expected, struct bytes got) {
    struct difference unused;
    return compare_texts(planner->runner->arena, compare_for_file(&planner->part->comparison, file),
                         expected, course_file_alike(planner->runner->arena, file, got), &unused);
}

/* Cases may share a file, but only if they agree on what it holds. */
static bool add(struct planner *planner, const struct test_case *test_case,
                struct blessing blessing, struct error *error) {
    struct arena *arena = planner->runner->arena;
    VEC_EACH (other, planner->blessings) {
        if (text_equal(other->file->path, blessing.file->path)) {
            bool both_pass = other->changes
                                 ? agree(planner, other->file, other->content, blessing.content)
                                 : !blessing.changes;
            return both_pass ||
                   refuse(planner, test_case,
                          arena_format(arena,
                                       "It shares %s with the case %s, which needs other text.",
                                       other->file->path, other->case_name),
                          error);
        }
    }
    VEC_PUSH(arena, planner->blessings, blessing);
    return true;
}

static bool keep_pattern(struct planner *planner, const struct test_case *test_case,
                         const struct course_file *file, struct bytes got, struct error *error) {
    struct arena *arena = planner->runner->arena;
    struct match match;
    if (!match_file(arena, &planner->part->comparison, file, got, &match, error)) {
        return false;
    }
    return match.same
               ? add(planner, test_case, (struct blessing){file, test_case->name, got, false},
                     error)
               : refuse(planner, test_case,
                        arena_format(arena,
                                     "Only a person can change %s, which says what to look for. %s",
                                     file->path, match.detail),
                        error);
}

static bool plan_text(struct planner *planner, const struct test_case *test_case,
                      const struct course_file *file, struct bytes got, struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes expected;
    if (!file->path) {
        return true;
    }
    if (comparison_takes_patterns(&planner->part->comparison)) {
        return keep_pattern(planner, test_case, file, got, error);
    }
    if (!course_file_read(scratch, file, &expected, error)) {
        return false;
    }
    bool changes = !path_is_file(file->path) || !agree(planner, file, expected, got);
    return add(planner, test_case, (struct blessing){file, test_case->name, got, changes}, error);
}

static bool plan_output(struct planner *planner, const struct test_case *test_case,
                        struct bytes got, struct error *error) {
    const struct course_file *file = &test_case->expected;
    if (test_case->interactive) { /* the file is then the interactor's, and no output */
        return !file->path || path_is_file(file->path) ||
               FAIL(error, STATUS_CHECK_FAILED,
                    "nothing is written, because %s is missing. It is for the interactor, so only "
                    "a person can write it",
                    file->path);
    }
    if (planner->part->comparison.mode != COMPARE_CHECKER || !file->path ||
        !path_is_file(file->path)) {
        return plan_text(planner, test_case, file, got, error);
    }
    struct test_case output_alone = *test_case;
    output_alone.expected_errors = (struct course_file){0};
    output_alone.writes = (course_file_list){0};
    struct case_result result;
    return output_judge_case(&planner->judge, &output_alone, &result, error) &&
           (result.share < 1 ? plan_text(planner, test_case, file, got, error)
                             : add(planner, test_case,
                                   (struct blessing){file, test_case->name, got, false}, error));
}

static bool plan_case(struct planner *planner, const struct test_case *test_case,
                      struct error *error) {
    struct job_result ran;
    if (!test_case->expected.path && !test_case->expected_errors.path &&
        test_case->writes.count == 0) {
        return true;
    }
    bool planned = run_reference(planner, test_case, &ran, error) &&
                   plan_output(planner, test_case, ran.output, error) &&
                   plan_text(planner, test_case, &test_case->expected_errors, ran.errors, error);
    for (size_t i = 0; planned && i < test_case->writes.count; i++) {
        const struct course_file *wanted = &test_case->writes.items[i];
        const struct file *written = files_find(&ran.files, wanted->name);
        planned = written ? plan_text(planner, test_case, wanted, written->content, error)
                          : refuse(planner, test_case,
                                   arena_format(planner->runner->arena,
                                                "It did not write the file %s.", wanted->name),
                                   error);
    }
    return planned;
}

bool bless_plan(struct runner *runner, const struct part *part, blessing_list *blessings,
                struct error *error) {
    struct part timed = *part;
    if (part->cpu_times_reference > 0) {
        timed.limits.cpu_ms = timed.limits.wall_ms = REFERENCES_MEASURING_MS;
    }
    struct part_source source = intake_reference(runner->arena, part);
    struct build_subject subject = {&timed, &source};
    struct build build = {0};
    if (source.found && !build_marked(runner, &subject, &build, error)) {
        return false;
    }
    if (build.program.size == 0) {
        return FAIL(error, STATUS_CHECK_FAILED,
                    "nothing is written, because the reference solution in %s %s\n%s",
                    part->solution_folder, source.found ? "does not build:" : "has no source.",
                    build.log ? build.log : "");
    }
    struct planner planner = {
        runner, &timed, {.tracer = {runner, &subject, .program = build.program}}, blessings};
    bool planned = checker_build(runner, part, &planner.judge.checker, error);
    VEC_EACH (test_case, &part->cases) {
        planned = planned && plan_case(&planner, test_case, error);
    }
    return planned;
}

const char *bless_describe(struct arena *arena, const struct blessing *blessing,
                           struct error *error) {
    const char *path = blessing->file->path;
    bool is_new = !path_is_file(path);
    struct process diff = {.argv =
                               STRINGS(arena, "diff", "-u", "--label", is_new ? "(missing)" : path,
                                       "--label", path, "--", is_new ? "/dev/null" : path, "-"),
                           .environment = STRINGS(arena, "LC_ALL=C"),
                           .input = blessing->content};
    struct process_result result;
    if (!process_run(arena, &diff, &result, error)) {
        return NULL;
    }
    if (result.output.size == 0) {
        return arena_format(arena, "+++ %s (%s)\n", encoding_printable_line(arena, path),
                            blessing->content.size == 0 ? "empty" : "replaced");
    }
    struct buffer text = {.arena = arena};
    size_t count = 0;
    for (struct bytes line; bytes_next_line(&result.output, &line); count++) {
        if (count < MOST_DIFF_LINES) {
            buffer_format(&text, "%s%s\n",
                          encoding_printable(arena, bytes_head(arena, line, MOST_LINE_BYTES)),
                          line.size > MOST_LINE_BYTES ? "..." : "");
        }
    }
    if (count > MOST_DIFF_LINES) {
        buffer_format(&text, "[%zu more line%s]\n", count - MOST_DIFF_LINES,
                      text_plural(count - MOST_DIFF_LINES));
    }
    return buffer_text(&text);
}
