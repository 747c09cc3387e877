#include "run/tool_pass.h"

#include "run/probe.h"

struct progress {
    const struct memory_pass *pass;
    struct part_result *result;
    struct tracer tracer;
    const char *tool;
    bool slow_stacks; /* once one case has needed them, the rest start with them */
    bool deep_stack;  /* likewise, where the marked run did not crash */
    bool tool_proved;
    const struct run_call *call; /* the one being repeated, or NULL */
};

static enum probe probe_of(const struct memory_pass *pass) {
    return pass->kind == BUILD_ASAN ? PROBE_LEAKS : PROBE_VALGRIND;
}

/* When a tool says nothing, a program with a known fault shows whose doing that is. */
static bool prove_tool(struct progress *progress, struct error *error) {

    progress->tool_proved = progress->tool_proved ||
                            probe_run(progress->pass->runner, &progress->pass->subject->part->build,
                                      probe_of(progress->pass), error);
    return progress->tool_proved;
}

static bool ends_with(const struct tool_log *log, enum report_effect effect) {
    return log->reports.count > 0 && VEC_LAST(&log->reports)->effect == effect;
}

static bool run_under_tool(struct progress *progress, size_t index, struct job_result *ran,
                           struct tool_log *log, struct error *error) {
    const struct memory_pass *pass = progress->pass;
    const struct part *part = pass->subject->part;
    const struct case_result *marked = &progress->result->cases.items[index];
    bool crashed = marked->verdict == VERDICT_CRASHED;
    struct run run = {part,
                      &part->cases.items[index],
                      pass->kind,
                      progress->tracer.program,
                      marked->attempt,
                      progress->slow_stacks,
                      pass->cold,
                      progress->call,
                      .deep_stack = progress->deep_stack && !crashed};
    if (!run_case(pass->runner, &run, ran, error)) {
        return false;
    }
    *log = trace_read_logs(pass->runner->arena, ran);
    bool slower = pass->kind == BUILD_ASAN && !progress->slow_stacks &&
                  trace_needs_slow_stacks(log, part->program);
    bool deeper = !progress->deep_stack && !crashed && ends_with(log, REPORT_STACK_OVERFLOW);
    progress->slow_stacks |= slower;
    progress->deep_stack |= deeper;
    return !(slower || deeper) || run_under_tool(progress, index, ran, log, error);
}

/* Why the tool itself ended a program that gets through the case without it; or NULL. ASan makes
 * every frame larger, and neither tool lets `new` throw. */
static const char *find_tool_trouble(struct tool_log *log, const struct job_result *ran,
                                     enum verdict verdict) {
    bool overflowed = ends_with(log, REPORT_STACK_OVERFLOW);
    bool no_memory = ends_with(log, REPORT_NO_MEMORY);
    if (verdict > VERDICT_CRASHED && (overflowed || no_memory)) {
        log->reports.count--;
        return overflowed ? "ran out of stack" : "could not be told that 'new' had failed";
    }
    return ran->end > JOB_SIGNALLED ? job_limit_words[ran->end] : NULL;
}

static bool explain_unchecked(struct progress *progress, const struct case_result *result,
                              struct error *error) {
    if (result->verdict >= VERDICT_BAD_EXIT) {
        note_add(
            progress->pass->runner->arena, &progress->result->notes, NOTE_ATTENTION,
            "The program ended in a way, such as by exec, that kept %s from finishing its check.",
            progress->tool);
    }
    return prove_tool(progress, error);
}

static bool check_case(struct progress *progress, size_t index, struct error *error) {
    const struct memory_pass *pass = progress->pass;
    struct case_result *result = &progress->result->cases.items[index];
    struct job_result ran;
    struct tool_log log;
    if (!run_under_tool(progress, index, &ran, &log, error)) {
        return false;
    }
    const char *trouble = find_tool_trouble(&log, &ran, result->verdict);
    bool finished = log.leaks_checked && ran.end == JOB_EXITED && !trouble;
    enum memory_check *check = pass->kind == BUILD_ASAN ? &result->asan : &result->valgrind;
    *check = log.reports.count > 0 ? MEMORY_FINDINGS : finished ? MEMORY_CLEAN : *check;
    result->leaks_checked |=
        finished && (pass->kind == BUILD_VALGRIND || !pass->subject->part->all_leaks);
    if (trouble) {
        note_add(pass->runner->arena, &progress->result->notes, NOTE_INFO,
                 "%s could not check every case: under it the program %s.", progress->tool,
                 trouble);
    } else if (log.reports.count == 0 && !finished && !explain_unchecked(progress, result, error)) {
        return false;
    }
    return trace_findings(&progress->tracer, &log, &result->findings, error);
}

/* A Bats test is clean only if each of its runs is. */
static bool check_calls(struct progress *progress, size_t index, struct error *error) {
    struct case_result *result = &progress->result->cases.items[index];
    enum memory_check *check =
        progress->pass->kind == BUILD_ASAN ? &result->asan : &result->valgrind;
    bool found = *check == MEMORY_FINDINGS;
    bool clean = true;
    bool checked_before = result->leaks_checked;
    bool all_checked = true;
    VEC_EACH (call, &progress->pass->calls[index]) {
        progress->call = call;
        *check = MEMORY_NOT_CHECKED;
        result->leaks_checked = false;
        if (!check_case(progress, index, error)) {
            return false;
        }
        found |= *check == MEMORY_FINDINGS;
        clean &= *check == MEMORY_CLEAN;
        all_checked &= result->leaks_checked;
    }
    result->leaks_checked = checked_before || all_checked;
    progress->call = NULL;
    *check = found ? MEMORY_FINDINGS : clean ? MEMORY_CLEAN : MEMORY_NOT_CHECKED;
    return true;
}

/* A run that was stopped at a limit would only be stopped again, later. */
static bool is_checkable(const struct case_result *result) {
    return result->verdict >= VERDICT_MEMORY_ERROR;
}

bool memory_check_part(const struct memory_pass *pass, struct part_result *result,
                       struct error *error) {
    const struct part *part = pass->subject->part;
    struct progress progress = {pass,
                                result,
                                {.runner = pass->runner, .subject = pass->subject},
                                .tool = pass->kind == BUILD_ASAN ? "AddressSanitizer" : "Valgrind"};
    if (!probe_shared(pass->runner, &part->build, probe_of(pass), false, error) ||
        !build_for_tool(pass->runner, pass->subject, pass->marked, pass->kind,
                        &progress.tracer.program, error)) {
        return false;
    }
    if (progress.tracer.program.size == 0) {
        note_add(pass->runner->arena, &result->notes, NOTE_ATTENTION,
                 "The program does not build for %s, so that did not check it.", progress.tool);
        return prove_tool(&progress, error) && runner_keep(pass->runner, error);
    }
    /* Memcheck takes a switch between two stacks for one large frame of unset bytes. */
    if (pass->kind == BUILD_VALGRIND && bytes_contain(progress.tracer.program, "makecontext")) {
        note_add(pass->runner->arena, &result->notes, NOTE_INFO,
                 "Valgrind cannot follow a program that switches stacks (makecontext), so it did "
                 "not check this one.");
        return runner_keep(pass->runner, error);
    }
    for (size_t i = 0; i < part->cases.count; i++) {
        if (is_checkable(&result->cases.items[i]) &&
            !(part->cases.items[i].bats.path ? check_calls : check_case)(&progress, i, error)) {
            return false;
        }
    }
    return probe_shared(pass->runner, &part->build, probe_of(pass), true, error) &&
           runner_keep(pass->runner, error);
}
