#include "run/tool_pass.h"

#include "run/probe.h"
#include "run/trace.h"
#include "tools/tools.h"

struct checking {
    struct tracer tracer; /* of the tool's program */
    struct run run;       /* the present one */
    note_list *notes;
    bool tool_proved;
};

/* When a tool says nothing, a program with a known fault shows whose doing that is. */
static bool prove_tool(struct checking *checking, struct error *error) {
    const struct run *run = &checking->run;
    checking->tool_proved =
        checking->tool_proved ||
        probe_run(checking->tracer.runner, &run->part->build, run->tool, run->tool->probes, error);
    return checking->tool_proved;
}

static bool run_until_learnt(struct checking *checking, struct job_result *ran,
                             struct tool_log *log, struct error *error) {
    struct run *run = &checking->run;
    for (unsigned before = ~run->learnt; before != run->learnt;) {
        before = run->learnt;
        if (!run_case(checking->tracer.runner, run, ran, error)) {
            return false;
        }
        *log = trace_read_logs(checking->tracer.runner->arena, ran);
        run->learnt |= run->tool->learn ? run->tool->learn(run, log) : 0;
    }
    return true;
}

/* Why the tool itself ended a program that gets through the case without it; or NULL. */
static const char *find_trouble(struct tool_log *log, const struct job_result *ran,
                                enum verdict verdict) {
    enum report_effect last =
        log->reports.count > 0 ? VEC_LAST(&log->reports)->effect : REPORT_GOES_ON;
    if (verdict > VERDICT_CRASHED && (last == REPORT_STACK_OVERFLOW || last == REPORT_NO_MEMORY)) {
        log->reports.count--;
        return last == REPORT_NO_MEMORY ? "could not be told that 'new' had failed"
                                        : "ran out of stack";
    }
    return ran->end > JOB_SIGNALLED ? job_limit_words[ran->end] : NULL;
}

/* What a case's runs came to. It is clean only if each of them is. */
struct tally {
    bool found, finished;
    bool cut_off; /* as it asked for input: checked so far, but there was no exit to leak at */
};

static bool check_run(struct checking *checking, struct case_result *result, struct tally *tally,
                      struct error *error) {
    struct arena *arena = checking->tracer.runner->arena;
    const char *title = checking->run.tool->finders->title;
    struct job_result ran;
    struct tool_log log = {0};
    if (!run_until_learnt(checking, &ran, &log, error)) {
        return false;
    }
    const char *trouble = find_trouble(&log, &ran, result->verdict);
    bool finished = log.finished && ran.end == JOB_EXITED && !trouble;
    bool silent = log.reports.count == 0 && !finished && !trouble;
    tally->found |= log.reports.count > 0;
    tally->finished &= finished || (ran.talk.cut_off && !trouble);
    tally->cut_off |= ran.talk.cut_off;
    if (trouble) {
        note_add(arena, checking->notes, NOTE_INFO,
                 "%s could not check every case: under it the program %s.", title, trouble);
    } else if (silent && !ran.talk.cut_off && result->verdict >= VERDICT_BAD_EXIT) {
        note_add(arena, checking->notes, NOTE_ATTENTION,
                 "The program ended in a way, such as by exec, that kept %s from finishing its "
                 "check.",
                 title);
    }
    return (!silent || prove_tool(checking, error)) &&
           trace_findings(&checking->tracer, &log, &result->findings, error);
}

static bool check_case(struct checking *checking, const run_call_list *calls,
                       struct case_result *result, enum memory_check *check, struct error *error) {
    struct run *run = &checking->run;
    struct tally tally = {.found = *check == MEMORY_FINDINGS, .finished = true};
    run->attempt = result->attempt;
    run->crashed = result->verdict == VERDICT_CRASHED;
    for (size_t i = 0; i == 0 || i < calls->count; i++) {
        run->call = calls->count > 0 ? &calls->items[i] : NULL;
        if (!check_run(checking, result, &tally, error)) {
            return false;
        }
    }
    *check = tally.found ? MEMORY_FINDINGS : tally.finished ? MEMORY_CLEAN : MEMORY_NOT_CHECKED;
    result->leaks_checked |= tally.finished && !tally.cut_off &&
                             run->tool->finds & KIND_BIT(FINDING_LEAK) &&
                             (run->tool->finds_reachable || !run->part->all_leaks);
    return true;
}

static bool check_cases(const struct tool_pass *pass, struct checking *checking,
                        struct part_result *result, struct error *error) {
    const struct tool *tool = checking->run.tool;
    const char *obstacle = tool->obstacle ? tool->obstacle(checking->run.program) : NULL;
    if (obstacle) {
        note_add(pass->runner->arena, &result->notes, NOTE_INFO, "%s", obstacle);
    }
    for (size_t i = 0; !obstacle && i < result->cases.count; i++) {
        struct case_result *case_result = &result->cases.items[i];
        checking->run.test_case = &pass->subject->part->cases.items[i];
        /* A run that was stopped at a limit would only be stopped again, later. */
        if (case_result->verdict >= VERDICT_MEMORY_ERROR && !case_result->ran_on &&
            !check_case(checking, &pass->calls[i], case_result, &case_result->checks[pass->tool],
                        error)) {
            return false;
        }
    }
    return probe_shared(pass->runner, &pass->subject->part->build, tool, true, error);
}

bool tool_pass_run(const struct tool_pass *pass, struct part_result *result, struct error *error) {
    const struct part *part = pass->subject->part;
    const struct tool *tool = tools[pass->tool];
    struct bytes program;
    if (!probe_shared(pass->runner, &part->build, tool, false, error) ||
        !build_for_tool(pass->runner, pass->subject, pass->marked, tool->flags, &program, error)) {
        return false;
    }
    struct checking checking = {
        .tracer = {pass->runner, pass->subject, .program = program},
        .run = {.part = part, .tool = tool, .program = program, .cold = pass->cold},
        .notes = &result->notes,
    };
    if (program.size == 0) {
        note_add(pass->runner->arena, &result->notes, NOTE_ATTENTION,
                 "The program does not build for %s, so that did not check it.",
                 tool->finders->title);
    }
    return (program.size > 0 ? check_cases(pass, &checking, result, error)
                             : prove_tool(&checking, error)) &&
           runner_keep(pass->runner, error);
}
