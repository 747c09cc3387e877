#include "unit/judge.h"

#include "base/encoding.h"
#include "base/process.h"
#include "diagnose/diagnose.h"
#include "kinds/kinds.h"
#include "rules/rules.h"
#include "run/case_order.h"
#include "run/checker.h"
#include "run/fail_malloc.h"
#include "run/probe.h"
#include "run/tool_pass.h"
#include "run/verdict.h"
#include "sandbox/steps.h"
#include "tools/tools.h"
#include "unit/course_code.h"
#include "unit/fresh_memory.h"
#include "unit/own_build.h"
#include "unit/source_notes.h"

static long lap(long *since_ms) {
    long started_ms = *since_ms;
    *since_ms = process_clock_ms();
    return *since_ms - started_ms;
}

static bool judge_rules(struct runner *runner, const struct build_subject *subject,
                        const struct build *build, struct part_result *result,
                        struct error *error) {
    if (!rules_judge_part(runner, subject, build, result, error) ||
        !course_code_note_doubt(runner, subject, build, &result->notes, error)) {
        return false;
    }
    for (size_t i = 0; build->program.size > 0 && i < build->omissions.count; i++) {
        note_add(runner->arena, &result->notes, NOTE_INFO, "%s", build->omissions.items[i]);
    }
    source_note_evasion(runner->arena, subject->source, build, &result->notes);
    source_note_randomness(runner->arena, subject->source, &result->notes);
    return true;
}

struct marked_pass {
    struct output_judge *judge;
    const struct case_outcomes *outcomes;
    struct part_result *result;
    enum tool_use use;
};

static bool judge_case(void *context, size_t index, struct error *error) {
    const struct marked_pass *pass = context;
    struct output_judge *judge = pass->judge;
    struct runner *runner = judge->tracer.runner;
    if (runner->ahead_only && kind_of(&judge->tracer.subject->part->cases.items[index])->scripted) {
        return true;
    }
    judge->refused = NULL;
    if (!kinds_judge(judge, index, pass->outcomes, error)) {
        return false;
    }
    if (judge->refused && pass->outcomes->results[index].verdict != VERDICT_PASSED) {
        note_add(runner->arena, &pass->result->notes, NOTE_ATTENTION,
                 "A case failed after the sandbox had refused the program %s. That may be the "
                 "cause, and is not the student's fault.",
                 judge->refused);
    }
    return true;
}

/* The tools get the cases that are left, taken to be as slow as the mean unless that is a limit. */
static long ms_left(void *context, size_t done, long mean_ms) {
    const struct marked_pass *pass = context;
    const struct part *part = pass->judge->tracer.subject->part;
    SCOPED_ARENA(arena);
    struct part_result guess =
        result_without_runs(arena, part, PART_BUILT,
                            mean_ms < part->limits.cpu_ms ? VERDICT_PASSED : VERDICT_TIMED_OUT);
    VEC_EACH (each, &guess.cases) {
        each->cpu_ms = mean_ms;
    }
    return (long)(part->cases.count - done) * mean_ms +
           case_order_tools_ms(part, &guess, 0, pass->use != TOOLS_QUICK);
}

static bool judge_outputs(struct marked_pass *pass, struct error *error) {
    struct runner *runner = pass->judge->tracer.runner;
    const struct part *part = pass->judge->tracer.subject->part;
    return checker_build(runner, part, &pass->judge->checker, error) &&
           steps_run(runner, &(struct steps){part->cases.count, judge_case, ms_left, pass}, error);
}

static bool run_and_check(struct runner *runner, const struct build_subject *subject,
                          const struct build *build, enum tool_use use, bool diagnose,
                          struct part_result *result, struct error *error) {
    long since_ms = process_clock_ms();
    struct case_outcomes outcomes = kinds_start(runner->arena, result);
    struct output_judge judge = {.tracer = {runner, subject, .program = build->program}};
    if (!judge_outputs(&(struct marked_pass){&judge, &outcomes, result, use}, error)) {
        return false;
    }
    result->output_ms = lap(&since_ms);
    const struct tool *within = tool_within(build->program);
    for (size_t i = 0; i < tool_count; i++) {
        bool called_for = tools[i]->applies && tools[i]->applies(build->program);
        VEC_EACH (marked, &result->cases) { /* which may have found something already */
            bool found = tools[i] == within && marked->findings.count > 0;
            marked->checks[i] = found ? MEMORY_FINDINGS : MEMORY_NOT_CHECKED;
            marked->called_for |= (unsigned)called_for << i;
        }
    }
    for (size_t i = 0; i < tool_count; i++) {
        struct tool_pass pass = {runner, subject, build, outcomes.calls, use, i};
        if (tool_is_used(tools[i], use != TOOLS_QUICK) && result->cases.count > 0 &&
            tool_concerns(i, result->cases.items) && !tool_pass_run(&pass, result, error)) {
            return false;
        }
        result->tool_ms[i] = lap(&since_ms);
    }
    for (size_t i = 0; i < result->cases.count; i++) {
        const struct case_kind *kind = kind_of(&subject->part->cases.items[i]);
        if (kind->sift) {
            kind->sift(&result->cases.items[i]);
        }
        trace_drop_echoes(&result->cases.items[i].findings);
    }
    own_build_compare(&judge, build, result);
    fresh_memory_note(&judge, result);
    result->undiagnosed = !diagnose && diagnose_has_work(result);
    if (diagnose) {
        diagnose_part(runner, subject, build, outcomes.calls, result);
    }
    /* Last, since the rest go by the verdicts of the runs in which nothing failed. */
    return fail_malloc_run(runner, subject, build, result, error);
}

bool judge_runs(struct runner *runner, const struct build_subject *subject,
                const struct build *build, enum tool_use use, struct part_result *result,
                struct error *error) {
    return run_and_check(runner, subject, build, use, false, result, error);
}

static bool add_version(struct runner *runner, const char *tool, struct part_result *result,
                        struct error *error) {
    struct arena *arena = runner->arena;
    struct job job = {.argv = STRINGS(arena, tool, "--version"), .limits = job_tool_limits};
    struct job_result said;
    struct bytes line;
    if (!runner_run(runner, &job, &said, error)) {
        return false;
    }
    if (job_succeeded(&said) && bytes_next_line(&said.output, &line)) {
        VEC_PUSH(arena, &result->versions, encoding_printable(arena, line));
    }
    return runner_keep(runner, error);
}

bool judge_part(struct runner *runner, const struct build_subject *subject, enum tool_use use,
                bool diagnose, struct part_result *result, struct error *error) {
    long since_ms = process_clock_ms();
    struct build build;
    if (!build_marked(runner, subject, &build, error)) {
        return false;
    }
    bool built = build.program.size > 0;
    /* Whatever decides a mark is proved first: the command of a build that failed, or a tool in it.
     */
    const struct tool *within = tool_within(build.program);
    if (built ? within && !probe_shared(runner, &subject->part->build, within, true, error)
              : !probe_recipe(runner, subject->part, subject->source->language, error)) {
        return false;
    }
    *result = result_without_runs(runner->arena, subject->part,
                                  built ? PART_BUILT : PART_BUILD_FAILED, VERDICT_NOT_RUN);
    result->build_command = build.command;
    result->build_log = build.log;
    own_build_describe(runner->arena, subject, &build, result);
    result->build_ms = lap(&since_ms);
    if (!runner_keep(runner, error) || !judge_rules(runner, subject, &build, result, error)) {
        return false;
    }
    result->rules_ms = lap(&since_ms);
    string_list compiler = flags_of_rubric(runner->arena, &subject->part->build,
                                           subject->source->language, &build.method);
    bool judged = add_version(runner, compiler.items[0], result, error) &&
                  (!built || run_and_check(runner, subject, &build, use, diagnose, result, error));
    /* A tool with no flags is a program of its own; the others come with the compiler. */
    for (size_t i = 0; judged && built && i < tool_count; i++) {
        judged = *tools[i]->flags || !tool_is_used(tools[i], use != TOOLS_QUICK) ||
                 add_version(runner, tools[i]->finders->name, result, error);
    }
    return judged;
}
