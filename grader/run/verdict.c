#include "run/verdict.h"

#include "base/encoding.h"
#include "run/conversation.h"
#include "run/match.h"
#include "run/peer.h"
#include "run/probe.h"
#include "tools/tools.h"

#include <signal.h>

enum {
    KEPT_ERRORS_BYTES = 1000,
    QUOTED_ALSO_BYTES = 200
};

static void decide(struct case_result *result, enum verdict verdict, const char *summary) {
    result->verdict = verdict;
    result->summary = summary;
}

static const char *size_words(struct arena *arena, long bytes) {
    return bytes >= 1 << 20 ? arena_format(arena, "%g MB", (double)bytes / (1 << 20))
                            : arena_format(arena, "%g KB", (double)bytes / (1 << 10));
}

static void judge_limit(struct arena *arena, const struct limits *limits, enum job_end end,
                        struct case_result *result) {
    const struct {
        enum verdict verdict;
        const char *limit, *advice;
    } rows[JOB_END_COUNT] = {
        [JOB_OUTPUT_LIMIT] = {VERDICT_OUTPUT_LIMIT, size_words(arena, limits->output_bytes),
                              " Look for a loop that goes on after the input has ended."},
        [JOB_DISK_LIMIT] = {VERDICT_OUTPUT_LIMIT, size_words(arena, limits->disk_bytes), ""},
        [JOB_MEMORY_LIMIT] = {VERDICT_OUT_OF_MEMORY, size_words(arena, limits->memory_bytes), ""},
        [JOB_PROCESS_LIMIT] = {VERDICT_OUT_OF_MEMORY, arena_format(arena, "%ld", limits->processes),
                               ""},
        [JOB_CPU_LIMIT] = {VERDICT_TIMED_OUT,
                           arena_format(arena, "%g s", (double)limits->cpu_ms / 1000),
                           " Look for a loop that never ends, or a method that is far too slow."},
        [JOB_TOO_SLOW] = {VERDICT_TIMED_OUT,
                          arena_format(arena, "%g s of CPU time", (double)limits->cpu_ms / 1000),
                          " It was only a little over: look for work that it can skip."},
        [JOB_WALL_LIMIT] = {VERDICT_TIMED_OUT,
                            arena_format(arena, "%g s", (double)limits->wall_ms / 1000), ""},
    };
    decide(result, rows[end].verdict,
           arena_format(arena, "The program %s (the limit is %s).%s", job_limit_words[end],
                        rows[end].limit, rows[end].advice));
}

/* ASan aborts after any report, so its log says whether that was a crash or an error that it
 * caught. */
static void judge_signal(struct arena *arena, const struct job_result *run,
                         const struct tool_log *log, struct case_result *result) {
    VEC_EACH (report, &log->reports) {
        if (run->status == SIGABRT &&
            (report->effect == REPORT_STOPS || report->effect == REPORT_NO_MEMORY)) {
            decide(result, VERDICT_MEMORY_ERROR,
                   "AddressSanitizer stopped the program at a memory error.");
            return;
        }
        if (run->status == SIGABRT && report->effect != REPORT_GOES_ON) {
            decide(result, VERDICT_CRASHED, "The program crashed.");
            return;
        }
    }
    decide(result, VERDICT_CRASHED,
           arena_format(arena, "The program crashed: it %s.", job_describe_end(arena, run)));
}

/* Leaves the verdict alone if the two match. */
static bool judge_text(struct arena *arena, const struct comparison *comparison, const char *stream,
                       const struct course_file *file, struct bytes got, struct case_result *result,
                       struct error *error) {
    struct match match = {.same = true};
    if (file->path && result->share > 0 &&
        !match_file(arena, comparison, file, got, &match, error)) {
        return false;
    }
    if (!match.same) {
        result->detail = match.detail ? match.detail : result->detail;
        result->difference = match.difference;
        result->difference.stream = stream;
        result->share = 0;
        const char *how = got.size == 0                         ? "is empty"
                          : result->difference.only_white_space ? "differs only in white space"
                                                                : "is not what was expected";
        bool is_file =
            file->name && !text_equal(stream, "output") && !text_equal(stream, "standard error");
        decide(result, VERDICT_WRONG_OUTPUT,
               arena_format(arena, "The %s%s %s.", is_file ? "file " : "", stream, how));
    }
    return true;
}

static bool judge_files(struct arena *arena, const struct comparison *comparison,
                        const struct test_case *test_case, const struct job_result *run,
                        struct case_result *result, struct error *error) {
    VEC_EACH (wanted, &test_case->writes) {
        const struct file *written = files_find(&run->files, wanted->name);
        if (!written && result->share > 0) {
            result->share = 0;
            decide(result, VERDICT_WRONG_OUTPUT,
                   arena_format(arena, "The program did not write the file %s.", wanted->name));
        }
        if (written &&
            !judge_text(arena, comparison, wanted->name, wanted, written->content, result, error)) {
            return false;
        }
    }
    return true;
}

static const char *tell_of_run(struct arena *arena, const struct course_file *input,
                               const struct job_result *run) {
    const char *output =
        encoding_printable(arena, bytes_head(arena, run->output, QUOTED_ALSO_BYTES));
    const char *errors =
        encoding_printable(arena, bytes_head(arena, run->errors, QUOTED_ALSO_BYTES));
    const char *start = text_trim(arena, arena_format(arena, "%s %s", output, errors));
    const char *line = arena_format(arena, "It was also run on %s, where it %s. %s%s",
                                    path_name(input->path), job_describe_end(arena, run),
                                    *start ? "What it printed starts: " : "It printed nothing.",
                                    text_replace(arena, start, "\n", " "));
    return encoding_printable_line(arena, line);
}

/* The checker's message, and then the runs that it may rest on, which nothing else shows. */
static const char *tell_of_runs(struct arena *arena, const char *message,
                                const struct test_case *test_case, const struct job_result *also) {
    string_list lines = {0};
    if (message) {
        VEC_PUSH(arena, &lines, message);
    }
    for (size_t i = 0; i < test_case->also_inputs.count; i++) {
        VEC_PUSH(arena, &lines, tell_of_run(arena, &test_case->also_inputs.items[i], &also[i]));
    }
    return lines.count > 0 ? strings_join(arena, &lines, "\n") : NULL;
}

static bool judge_with_checker(struct output_judge *judge, const struct test_case *test_case,
                               const struct job_result *run, struct side_runs beside,
                               struct case_result *result, struct error *error) {
    struct checker_answer answer;
    if (!checker_ask(judge->tracer.runner, judge->checker, test_case, run, beside, &answer,
                     error)) {
        return false;
    }
    result->share = answer.share;
    if (answer.share < 1) {
        result->detail =
            tell_of_runs(judge->tracer.runner->arena, answer.message, test_case, beside.also);
        decide(result, VERDICT_WRONG_OUTPUT,
               answer.share > 0 ? "The output is only partly right." : "The output is not right.");
    }
    return true;
}

bool output_judge_run(struct output_judge *judge, const struct test_case *test_case,
                      const struct job_result *run, struct side_runs beside,
                      struct case_result *result, struct error *error) {
    struct arena *arena = judge->tracer.runner->arena;
    const struct part *part = judge->tracer.subject->part;
    struct tool_log log = trace_read_logs(arena, run);
    *result = (struct case_result){.name = test_case->name, .cpu_ms = run->cpu_ms};
    if (!trace_findings(&judge->tracer, &log, &result->findings, error)) {
        return false;
    }
    if (run->end > JOB_SIGNALLED) {
        judge_limit(arena, &part->limits, run->end, result);
    } else if (run->end == JOB_SIGNALLED) {
        judge_signal(arena, run, &log, result);
    } else if (!run->talk.cut_off && !case_allows_exit(test_case, run->status)) {
        decide(result, VERDICT_BAD_EXIT, "The program ended with the wrong exit status.");
        result->detail =
            arena_format(arena, "It exited with status %d, and should exit with %s.", run->status,
                         test_case->exit_status == EXIT_NONZERO
                             ? "any other"
                             : arena_format(arena, "%d", test_case->exit_status));
    } else {
        const struct comparison *comparison = &part->comparison;
        result->verdict = VERDICT_PASSED;
        result->share = 1;
        return (case_converses(test_case) ? true
                : comparison->mode == COMPARE_CHECKER
                    ? judge_with_checker(judge, test_case, run, beside, result, error)
                    : judge_text(arena, comparison, "output", &test_case->expected, run->output,
                                 result, error)) &&
               judge_text(arena, comparison, "standard error", &test_case->expected_errors,
                          run->errors, result, error) &&
               judge_files(arena, comparison, test_case, run, result, error);
    }
    return true;
}

bool output_run_marked(struct output_judge *judge, const struct run *run, struct job_result *result,
                       struct error *error) {
    struct runner *runner = judge->tracer.runner;
    if (!run_case(runner, run, result, error)) {
        return false;
    }
    judge->refused = judge->refused ? judge->refused : job_refusals(runner->arena, result);
    /* A tool that cannot start aborts with no report, which must not pass for the student's crash.
     */
    const struct tool *tool = result->end == JOB_SIGNALLED ? tool_within(run->program) : NULL;
    bool unexplained = tool && trace_read_logs(runner->arena, result).reports.count == 0;
    return (!unexplained || probe_run(runner, &run->part->build, tool, tool->probes, error)) &&
           runner_keep(runner, error);
}

static struct run marked_run(const struct output_judge *judge, const struct test_case *test_case,
                             int attempt) {
    return (struct run){
        judge->tracer.subject->part, test_case,          NULL,
        judge->tracer.program,       .attempt = attempt, .fill_heap = judge->fill_heap};
}

static bool run_marked(struct output_judge *judge, const struct test_case *test_case, int attempt,
                       struct job_result *result, struct error *error) {
    struct run run = marked_run(judge, test_case, attempt);
    return output_run_marked(judge, &run, result, error);
}

static bool run_beside(struct output_judge *judge, const struct test_case *test_case,
                       struct side_runs *beside, struct error *error) {
    struct arena *arena = judge->tracer.runner->arena;
    const struct test_case *other = part_case(judge->tracer.subject->part, test_case->baseline);
    struct job_result *baseline = other ? ARENA_NEW(arena, struct job_result, 1) : NULL;
    struct job_result *also = ARENA_NEW(arena, struct job_result, test_case->also_inputs.count);
    *beside = (struct side_runs){baseline, also};
    for (size_t i = 0; i < test_case->also_inputs.count; i++) {
        struct test_case again = case_on_also_input(test_case, i);
        if (!run_marked(judge, &again, 0, &also[i], error)) {
            return false;
        }
    }
    return !baseline || run_marked(judge, other, 0, baseline, error);
}

bool output_keep_excerpts(struct runner *runner, const struct job_result *run,
                          struct case_result *result, struct error *error) {
    struct arena *arena = runner->arena;
    if (result->verdict == VERDICT_PASSED) {
        return true;
    }
    if (run->errors.size > 0) {
        result->errors =
            encoding_printable(arena, bytes_head(arena, run->errors, KEPT_ERRORS_BYTES));
    }
    return !runner->store ||
           store_put(runner->store, bytes_head(arena, run->output, KEPT_OUTPUT_BYTES),
                     &result->output, error);
}

/* Most children that outlive a program print nothing more, so they are waited for only where the
 * case has failed without them. A server's children are meant to be left. */
static bool wait_for_children(struct output_judge *judge, const struct test_case *test_case,
                              int attempt, struct side_runs beside, struct job_result *ran,
                              struct case_result *result, struct error *error) {
    if (!ran->children_cut_off || result->verdict != VERDICT_WRONG_OUTPUT || case_peer(test_case)) {
        return true;
    }
    struct run run = marked_run(judge, test_case, attempt);
    run.waits_for_children = true;
    struct job_result again;
    struct case_result later;
    if (!output_run_marked(judge, &run, &again, error) ||
        !output_judge_run(judge, test_case, &again, beside, &later, error)) {
        return false;
    }
    if (later.share >= result->share) {
        *ran = again;
        *result = later;
    }
    if (again.children_cut_off && result->verdict == VERDICT_WRONG_OUTPUT) {
        result->summary = arena_format(
            judge->tracer.runner->arena,
            "%s A child process outlived the program, and was stopped at the time limit.",
            result->summary);
    }
    return true;
}

bool output_judge_case(struct output_judge *judge, const struct test_case *test_case,
                       struct case_result *result, struct error *error) {
    struct runner *runner = judge->tracer.runner;
    struct side_runs beside;
    if (!run_beside(judge, test_case, &beside, error)) {
        return false;
    }
    for (int i = 0; i == 0 || (i < test_case->attempts && result->verdict == VERDICT_WRONG_OUTPUT);
         i++) {
        struct job_result run;
        struct case_result tried;
        if (!run_marked(judge, test_case, i, &run, error) ||
            !output_judge_run(judge, test_case, &run, beside, &tried, error) ||
            !wait_for_children(judge, test_case, i, beside, &run, &tried, error) ||
            (case_converses(test_case) &&
             !conversation_judge(runner->arena, test_case, &run, &tried, error))) {
            return false;
        }
        peer_judge(runner->arena, &run, &tried);
        if (!output_keep_excerpts(runner, &run, &tried, error) || !runner_keep(runner, error)) {
            return false;
        }
        if (i == 0 || tried.share > result->share) {
            *result = tried;
            result->attempt = i;
        }
    }
    /* A limit that is derived from the reference must allow for these runs too. */
    for (size_t i = 0; i < test_case->also_inputs.count; i++) {
        long cpu_ms = beside.also[i].cpu_ms;
        result->cpu_ms = cpu_ms > result->cpu_ms ? cpu_ms : result->cpu_ms;
    }
    return true;
}
