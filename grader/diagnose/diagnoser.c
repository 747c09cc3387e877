#include "diagnose/diagnoser.h"

#include "run/peer.h"

#include <string.h>

enum {
    MOST_RUNS = 8,
    MOST_CPU_MS = 6000, /* no run starts after this */
    DEEP_STACK_BYTES = 248 << 20,
};

static bool has_budget(const struct diagnoser *diagnoser) {
    return !diagnoser->broken && diagnoser->runs < MOST_RUNS && diagnoser->cpu_ms < MOST_CPU_MS;
}

bool diagnoser_run_of(struct diagnoser *diagnoser, size_t index, const struct tool *tool,
                      size_t back, struct run *run) {
    const struct build_subject *subject = diagnoser->subject;
    const struct case_result *result = &diagnoser->result->cases.items[index];
    const run_call_list *calls = &diagnoser->calls[index];
    bool too_long = result->verdict > VERDICT_TIMED_OUT && result->cpu_ms > DEBUGGER_MOST_CPU_MS;
    if (!has_budget(diagnoser) || too_long || (back > 0 && back >= calls->count)) {
        return false;
    }
    *run = (struct run){subject->part,
                        &subject->part->cases.items[index],
                        tool,
                        diagnoser->build->program,
                        result->attempt,
                        calls->count > 0 ? &calls->items[calls->count - 1 - back] : NULL,
                        .cold = true,
                        .crashed = result->verdict == VERDICT_CRASHED};
    struct error ignored;
    return !(tool || build_is_optimised(diagnoser->runner->arena, subject, diagnoser->build)) ||
           (build_for_tool(diagnoser->runner, subject, diagnoser->build,
                           tool ? tool->flags : BUILD_PLAIN, &run->program, &ignored) &&
            run->program.size > 0);
}

/* No mark rests on the result, so it is not worth holding up the class to try it again alone. */
bool diagnoser_job(struct diagnoser *diagnoser, const struct run *run, const struct job *job,
                   struct job_result *result) {
    struct runner *runner = diagnoser->runner;
    struct error ignored;
    runner->known_to_wait = runner->known_slow = true;
    bool ran =
        peer_run(runner, run->test_case, job, result, &ignored) && runner_keep(runner, &ignored);
    diagnoser->broken = !ran;
    diagnoser->runs++;
    diagnoser->cpu_ms += ran ? result->cpu_ms : 0;
    return ran;
}

static struct debug_report debug(struct diagnoser *diagnoser, const struct debug_request *request) {
    const struct run *run = &request->run;
    SCOPED_ARENA(arena);
    struct job job;
    struct job_result result;
    struct error ignored;
    if (!debugger_job(arena, request, &job, &ignored)) {
        return (struct debug_report){0};
    }
    /* A sanitizer's frames are larger, and must not overflow where the marked program's did not. */
    job.more_stack_bytes = run->tool && !run->crashed ? DEEP_STACK_BYTES : 0;
    if (!diagnoser_job(diagnoser, run, &job, &result)) {
        return (struct debug_report){0};
    }
    struct debug_report report = debugger_read(diagnoser->runner->arena, request, &result);
    diagnoser->broken = !report.started && result.end <= JOB_SIGNALLED;
    return report;
}

static bool has_own_main(const listing *files) {
    VEC_EACH (file, files) {
        VEC_EACH (function, &file->functions) {
            if (text_equal(function->name, "main")) {
                return true;
            }
        }
    }
    return false;
}

/* Following the calls is slow, so it is left until a run has stopped outside the student's code. */
struct debug_report diagnoser_debug(struct diagnoser *diagnoser, const struct run *run,
                                    enum debug_goal goal, long output_bytes) {
    struct debug_request request = {*run, &diagnoser->files, goal, output_bytes,
                                    .values = run->test_case->visible};
    struct debug_report report = debug(diagnoser, &request);
    bool driven = run->test_case->source.path || !has_own_main(&diagnoser->files);
    request.entries = driven && goal != GOAL_STUCK && report.stops.count > 0 &&
                      VEC_LAST(&report.stops)->seen.calls.count == 0;
    return request.entries && has_budget(diagnoser) ? debug(diagnoser, &request) : report;
}

struct scene diagnoser_scene(const struct diagnoser *diagnoser, size_t index,
                             const struct debug_report *report, const struct stop *stop) {
    return (struct scene){diagnoser->runner->arena,
                          &diagnoser->files,
                          diagnoser->build,
                          stop,
                          .result = &diagnoser->result->cases.items[index],
                          .errors = report->errors,
                          .visible = diagnoser->subject->part->cases.items[index].visible};
}

struct bytes diagnoser_output(const struct diagnoser *diagnoser, size_t index) {
    const struct runner *runner = diagnoser->runner;
    struct bytes output;
    return runner->store &&
                   store_get(runner->arena, runner->store,
                             &diagnoser->result->cases.items[index].output, &output) &&
                   output.size > 0
               ? output
               : bytes_of("");
}

void diagnoser_keep_printed(struct diagnoser *diagnoser, size_t index,
                            const struct debug_report *report) {
    const struct store *store = diagnoser->runner->store;
    struct bytes marked = diagnoser_output(diagnoser, index);
    struct bytes printed = bytes_head(diagnoser->runner->arena, report->printed, KEPT_OUTPUT_BYTES);
    struct hash hash;
    struct error ignored;
    if (store && diagnoser->subject->part->cases.items[index].visible &&
        printed.size > marked.size && memcmp(printed.data, marked.data, marked.size) == 0 &&
        store_put(store, printed, &hash, &ignored)) {
        diagnoser->result->cases.items[index].output = hash;
    }
}
