#include "run/fail_malloc.h"

#include "run/tool_pass.h"
#include "run/trace.h"
#include "sandbox/preload/extra/allocations.h"
#include "sandbox/steps.h"
#include "tools/tools.h"

#include <stdlib.h>
#include <string.h>

#define LOG_NAME "allocations"

struct failer {
    struct tracer tracer; /* of the program whose allocations can fail */
    struct run run;       /* the present one */
    struct part_result *result;
};

struct outcome {
    struct job_result ran;
    struct tool_log log;
    finding_list findings;
};

struct target {
    struct allocation allocation;
    struct place place;
};
typedef VEC(struct target) target_list;

static void note_gap(struct arena *arena, note_list *notes, const char *cause) {
    note_add(arena, notes, NOTE_ATTENTION,
             "Not every allocation could be made to fail (fail-malloc): the program %s.", cause);
}

static bool run_with(struct failer *failer, const char *setting, struct outcome *outcome,
                     struct error *error) {
    *outcome = (struct outcome){0};
    failer->run.setting = setting;
    if (!tool_run(failer->tracer.runner, &failer->run, &outcome->ran, &outcome->log, error) ||
        !trace_findings(&failer->tracer, &outcome->log, &outcome->findings, error)) {
        return false;
    }
    trace_drop_echoes(&outcome->findings);
    return true;
}

/* Each site's first turn comes before any second, so that a long loop cannot use up the runs. */
static int by_turn(const void *first, const void *second) {
    const struct allocation *a = first;
    const struct allocation *b = second;
    return a->turn != b->turn ? (a->turn > b->turn) - (a->turn < b->turn)
                              : (a->site > b->site) - (a->site < b->site);
}

/* Those of the log that are on the student's own lines, each once. */
static bool list_targets(struct failer *failer, struct bytes log, target_list *targets,
                         struct error *error) {
    SCOPED_ARENA(arena);
    size_t count = log.size / sizeof(struct allocation);
    struct allocation *all = ARENA_NEW(arena, struct allocation, count + 1);
    memcpy(all, log.data, count * sizeof *all);
    qsort(all, count, sizeof *all, by_turn);
    frame_list sites = {0};
    for (size_t i = 0; i < count && all[i].turn <= 1; i++) {
        VEC_PUSH(arena, &sites,
                 (struct frame){.module = failer->run.part->program, .offset = all[i].site});
    }
    if (!trace_frames(&failer->tracer, &sites, error)) {
        return false;
    }
    for (size_t i = 0; i < count && targets->count < MOST_FAILED_ALLOCATIONS; i++) {
        struct frame site = {.module = failer->run.part->program, .offset = all[i].site};
        struct target target = {all[i], trace_place(&failer->tracer, &(frame_list){&site, 1, 1})};
        if (target.place.file && (i == 0 || by_turn(&all[i - 1], &all[i]) != 0)) {
            VEC_PUSH(failer->tracer.runner->arena, targets, target);
        }
    }
    return true;
}

/* The one that says most: anything before a leak. A leak is known to be new only if the usual
 * run got as far as its own check for them. */
static const struct finding *new_finding(const struct outcome *usual, const struct outcome *now) {
    const struct finding *best = NULL;
    VEC_EACH (finding, &now->findings) {
        if (!findings_hold(&usual->findings, finding) &&
            (finding->kind != FINDING_LEAK || usual->log.finished) &&
            (!best || (best->kind == FINDING_LEAK && finding->kind != FINDING_LEAK))) {
            best = finding;
        }
    }
    return best;
}

/* Gives VERDICT_PASSED if the failure did no harm; otherwise `*harm` follows "the program". */
static enum verdict judge_harm(struct arena *arena, const struct outcome *usual,
                               const struct outcome *now, const char **harm) {
    const struct finding *finding = new_finding(usual, now);
    const char *where =
        finding && finding->place.file
            ? arena_format(arena, " at %s:%d", finding->place.file, finding->place.line)
            : "";
    bool crashed = now->ran.end == JOB_SIGNALLED;
    VEC_EACH (report, &now->log.reports) {
        crashed = report->effect == REPORT_SIGNAL || (crashed && report->effect != REPORT_STOPS);
    }
    if (finding) {
        *harm = arena_format(arena, "%s%s. %s",
                             finding->kind == FINDING_LEAK ? "lost the memory that it allocated"
                             : crashed                     ? "crashed"
                                                           : "went wrong",
                             where, finding->kind == FINDING_LEAK ? "" : finding->message);
        return crashed ? VERDICT_CRASHED : VERDICT_MEMORY_ERROR;
    }
    if (usual->ran.end != JOB_EXITED || now->ran.end == JOB_EXITED) {
        return VERDICT_PASSED;
    }
    *harm = arena_format(arena, "%s.", job_describe_end(arena, &now->ran));
    return now->ran.end == JOB_SIGNALLED    ? VERDICT_CRASHED
           : now->ran.end <= JOB_DISK_LIMIT ? VERDICT_OUTPUT_LIMIT
           : now->ran.end < JOB_CPU_LIMIT   ? VERDICT_OUT_OF_MEMORY
                                            : VERDICT_TIMED_OUT;
}

static void fail_case(struct arena *arena, const struct target *target, enum verdict verdict,
                      const char *harm, struct case_result *result) {
    result->verdict = verdict;
    result->share = 0;
    result->failed_allocation = target->place;
    result->summary = text_trim(
        arena, arena_format(arena, "When the allocation at %s:%d was made to fail, the program %s",
                            target->place.file, target->place.line, harm));
    result->detail =
        arena_format(arena, "That was call number %lu from there.", target->allocation.turn);
    result->difference = (struct difference){0};
    result->diagnosis = (struct diagnosis){
        .message = result->summary,
        .advice = "An allocation can fail. Check its result before you use it, and then exit, or "
                  "free what you hold and return. An ordinary run will not show this."};
    diagnosis_add_call(arena, &result->diagnosis, (struct call){.place = target->place});
}

static bool fail_each(struct failer *failer, struct case_result *result, struct error *error) {
    struct arena *arena = failer->tracer.runner->arena;
    struct outcome usual;
    target_list targets = {0};
    if (!run_with(failer, ALLOCATIONS_LOG "=" SANDBOX_LOGS "/" LOG_NAME, &usual, error)) {
        return false;
    }
    const struct file *log = files_find(&usual.ran.logs, LOG_NAME);
    if (log && !list_targets(failer, log->content, &targets, error)) {
        return false;
    }
    VEC_EACH (target, &targets) {
        struct outcome now;
        const char *harm = NULL;
        if (!run_with(failer,
                      arena_format(arena, ALLOCATIONS_FAIL "=%lu %lu", target->allocation.site,
                                   target->allocation.turn),
                      &now, error)) {
            return false;
        }
        enum verdict verdict = judge_harm(arena, &usual, &now, &harm);
        if (verdict != VERDICT_PASSED) {
            fail_case(arena, target, verdict, harm, result);
            return true;
        }
    }
    if (!log || usual.ran.end != JOB_EXITED) {
        note_gap(arena, &failer->result->notes,
                 log ? "does not get to its end under AddressSanitizer" : "did not list them");
    }
    return true;
}

static bool is_due(const struct part *part, const struct part_result *result, size_t index) {
    return part->cases.items[index].fail_malloc && result->cases.items[index].share > 0;
}

static bool take_case(void *context, size_t index, struct error *error) {
    struct failer *failer = context;
    struct case_result *result = &failer->result->cases.items[index];
    failer->run.test_case = &failer->run.part->cases.items[index];
    failer->run.attempt = result->attempt;
    return !is_due(failer->run.part, failer->result, index) || fail_each(failer, result, error);
}

static long ms_left(void *context, size_t done, long mean_ms) {
    const struct failer *failer = context;
    return (long)(failer->result->cases.count - done) * mean_ms;
}

bool fail_malloc_run(struct runner *runner, const struct build_subject *subject,
                     const struct build *marked, struct part_result *result, struct error *error) {
    bool wanted = false;
    for (size_t i = 0; i < result->cases.count; i++) {
        wanted |= is_due(subject->part, result, i);
    }
    if (!wanted) {
        return true;
    }
    const struct tool *asan = tool_of_log("asan");
    const char *flags = arena_format(
        runner->arena, "%s " ALLOCATIONS_WRAPPED " -Xlinker " SANDBOX_TOOLS "/cgrade-allocations.o",
        asan->flags);
    struct bytes program;
    if (!build_for_tool(runner, subject, marked, flags, &program, error)) {
        return false;
    }
    struct failer failer = {.tracer = {runner, subject, .program = program},
                            .run = {.part = subject->part, .tool = asan, .program = program},
                            .result = result};
    if (program.size == 0) {
        note_gap(runner->arena, &result->notes, "does not build for that");
    }
    struct steps steps = {result->cases.count, take_case, ms_left, &failer};
    return (program.size == 0 || steps_run(runner, &steps, error)) && runner_keep(runner, error);
}
