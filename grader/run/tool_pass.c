#include "run/tool_pass.h"

#include "course/course_file.h"
#include "run/case_order.h"
#include "run/probe.h"
#include "run/trace.h"
#include "sandbox/steps.h"
#include "tools/tools.h"

#include <sys/mman.h>

struct checking {
    const struct tool_pass *pass;
    struct part_result *result;
    case_order order;
    struct forecast own, *helpers; /* the second is in memory that the helpers share */
    struct tracer tracer;          /* of the tool's program */
    struct run run;                /* the present one */
    bool excused;                  /* see tool_is_excused */
    bool tool_proved;
    const char *doubt; /* see struct tool */
};

/* When a tool says nothing, a program with a known fault shows whose doing that is. */
static bool prove_tool(struct checking *checking, struct error *error) {
    const struct run *run = &checking->run;
    checking->tool_proved =
        checking->tool_proved || checking->excused ||
        probe_run(checking->tracer.runner, &run->part->build, run->tool, run->tool->probes, error);
    return checking->tool_proved;
}

static enum note_level level_of_gap(const struct checking *checking) {
    return checking->excused ? NOTE_INFO : NOTE_ATTENTION;
}

bool tool_run(struct runner *runner, struct run *run, struct job_result *ran, struct tool_log *log,
              struct error *error) {
    for (unsigned before = ~run->learnt; before != run->learnt;) {
        before = run->learnt;
        if (!run_case(runner, run, ran, error)) {
            return false;
        }
        *log = trace_read_logs(runner->arena, ran);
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
    long marked_ms; /* of each, or 0 if that is not known */
    bool cut_off;   /* as it asked for input: checked so far, but there was no exit to leak at */
};

static struct forecast *forecast_of(struct checking *checking) {
    return checking->tracer.runner->ahead_only ? checking->helpers : &checking->own;
}

static bool check_run(struct checking *checking, struct case_result *result, struct tally *tally,
                      struct error *error) {
    struct arena *arena = checking->tracer.runner->arena;
    const char *title = checking->run.tool->finders->title;
    struct job_result ran = {0};
    struct tool_log log = {0};
    enum outlook outlook = forecast_begin(forecast_of(checking), tally->marked_ms);
    if (outlook == OUTLOOK_HOPELESS) {
        tally->finished = false;
        note_add(arena, &checking->result->notes, NOTE_INFO,
                 "%s could not check every case: the slower ones would pass its limit of %g s, and "
                 "were not started.",
                 title, (double)checking->own.limit_ms / 1000);
        return true;
    }
    if (!tool_run(checking->tracer.runner, &checking->run, &ran, &log, error)) {
        return false;
    }
    forecast_end(forecast_of(checking), outlook, tally->marked_ms, ran.cpu_ms,
                 ran.end == JOB_CPU_LIMIT || ran.end == JOB_WALL_LIMIT);
    if (checking->doubt && log.reports.count > 0) {
        note_add(arena, &checking->result->notes, NOTE_INFO, "%s", checking->doubt);
        tally->finished = false;
        return true;
    }
    const char *trouble = find_trouble(&log, &ran, result->verdict);
    bool finished = log.finished && ran.end == JOB_EXITED && !trouble;
    bool silent = log.reports.count == 0 && !finished && !trouble;
    tally->found |= log.reports.count > 0;
    tally->finished &= finished || (ran.talk.cut_off && !trouble);
    tally->cut_off |= ran.talk.cut_off;
    if (trouble) {
        note_add(arena, &checking->result->notes, NOTE_INFO,
                 "%s could not check every case: under it the program %s.", title, trouble);
    } else if (silent && !ran.talk.cut_off && result->verdict >= VERDICT_BAD_EXIT) {
        note_add(arena, &checking->result->notes, level_of_gap(checking),
                 "The program ended in a way, such as by exec, that kept %s from finishing its "
                 "check.",
                 title);
    }
    return (!silent || prove_tool(checking, error)) &&
           trace_findings(&checking->tracer, &log, &result->findings, error);
}

static bool check_case(void *context, size_t step, struct error *error) {
    struct checking *checking = context;
    size_t index = checking->order.items[step].index;
    const run_call_list *calls = &checking->pass->calls[index];
    struct case_result *result = &checking->result->cases.items[index];
    enum memory_check *check = &result->checks[checking->pass->tool];
    struct run *run = &checking->run;
    run->test_case = &run->part->cases.items[index];
    bool timed_alone = calls->count <= 1 && run->test_case->also_inputs.count == 0;
    struct tally tally = {*check == MEMORY_FINDINGS, true,
                          .marked_ms = timed_alone ? result->cpu_ms : 0};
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

static long ms_left(void *context, size_t done, long mean_ms) {
    const struct checking *checking = context;
    bool resumed = checking->tracer.runner->schedule->resumed;
    (void)mean_ms;
    return case_order_ms(&checking->order, done, resumed ? *checking->helpers : checking->own) +
           case_order_tools_ms(checking->run.part, checking->result, checking->pass->tool + 1,
                               checking->pass->use != TOOLS_QUICK);
}

static bool check_in_order(struct checking *checking, struct error *error) {
    struct runner *runner = checking->tracer.runner;
    checking->order = case_order_of(runner->arena, checking->result);
    checking->own = forecast_start(checking->run.part, checking->run.tool);
    checking->helpers = mmap(NULL, sizeof(struct forecast), PROT_READ | PROT_WRITE,
                             MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (checking->helpers == MAP_FAILED) {
        return FAIL_ERRNO(error, "cannot get shared memory");
    }
    *checking->helpers = checking->own;
    struct steps steps = {checking->order.count, check_case, ms_left, checking};
    bool checked = steps_run(runner, &steps, error);
    munmap(checking->helpers, sizeof(struct forecast));
    return checked;
}

static bool check_cases(struct checking *checking, struct error *error) {
    struct runner *runner = checking->tracer.runner;
    const struct tool *tool = checking->run.tool;
    const char *obstacle = tool->obstacle ? tool->obstacle(checking->run.program) : NULL;
    if (obstacle) {
        note_add(runner->arena, &checking->result->notes, NOTE_INFO, "%s", obstacle);
    }
    return (obstacle || check_in_order(checking, error)) &&
           (checking->excused ||
            probe_shared(runner, &checking->run.part->build, tool, true, error));
}

static bool find_doubt(struct checking *checking, struct error *error) {
    SCOPED_ARENA(arena);
    const struct run *run = &checking->run;
    file_list code = {0};
    if (!run->tool->doubt) {
        return true;
    }
    VEC_EACH (file, &checking->tracer.subject->source->files) {
        VEC_PUSH(arena, &code, *file);
    }
    course_file_list of_course = part_course_files(arena, run->part);
    if (!course_files_add(arena, &of_course, "", &code, error)) {
        return false;
    }
    checking->doubt = run->tool->doubt(run->program, &code);
    return true;
}

bool tool_pass_run(const struct tool_pass *pass, struct part_result *result, struct error *error) {
    const struct part *part = pass->subject->part;
    const struct tool *tool = tools[pass->tool];
    bool excused = tool_is_excused(tool, part);
    if (excused && !probe_shared(pass->runner, &part->build, tool, true, &(struct error){0})) {
        note_add(pass->runner->arena, &result->notes, NOTE_INFO,
                 "%s does not work on the marking machine, so it did not check this program.",
                 tool->finders->title);
        return true;
    }
    struct bytes program;
    if (!probe_shared(pass->runner, &part->build, tool, false, error) ||
        !build_for_tool(pass->runner, pass->subject, pass->marked, tool->flags, &program, error)) {
        return false;
    }
    struct checking checking = {
        .pass = pass,
        .result = result,
        .tracer = {pass->runner, pass->subject, .program = program},
        .run = {.part = part, .tool = tool, .program = program, .cold = pass->use == TOOLS_COLD},
        .excused = excused,
    };
    if (program.size == 0) {
        note_add(pass->runner->arena, &result->notes, level_of_gap(&checking),
                 "The program does not build for %s, so that did not check it.",
                 tool->finders->title);
    }
    return (program.size > 0 ? find_doubt(&checking, error) && check_cases(&checking, error)
                             : prove_tool(&checking, error)) &&
           runner_keep(pass->runner, error);
}
