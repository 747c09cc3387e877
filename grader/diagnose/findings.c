#include "diagnose/findings.h"

#include "diagnose/unset.h"
#include "run/trace.h"
#include "tools/tools.h"

#define EXPLAINED                                                                                  \
    (KIND_BIT(FINDING_INVALID_ACCESS) | KIND_BIT(FINDING_BAD_FREE) |                               \
     KIND_BIT(FINDING_UNINITIALISED) | KIND_BIT(FINDING_UNDEFINED_BEHAVIOUR))

enum {
    MOST_RUNS_OF_A_CASE = 3,
    MOST_TRACKING_CPU_MS = 6000,
    MOST_FINDING_RUNS = 5, /* which leaves some for the verdicts */
};

static bool same_finding(const struct finding *a, const struct finding *b) {
    return a->kind == b->kind && places_equal(a->place, b->place);
}

static bool was_stopped(const struct case_result *result) {
    return result->verdict == VERDICT_CRASHED || result->verdict == VERDICT_MEMORY_ERROR;
}

/* To every case that has the finding. Only the one that was run gets the values. */
static void share(struct diagnoser *diagnoser, const struct finding *found,
                  struct diagnosis diagnosis, bool fatal) {
    struct diagnosis shared = diagnosis;
    shared.values = (string_list){0};
    VEC_EACH (result, &diagnoser->result->cases) {
        VEC_EACH (finding, &result->findings) {
            if (!same_finding(finding, found) || finding->diagnosis.message) {
                continue;
            }
            finding->diagnosis = finding == found ? diagnosis : shared;
            if (found->kind == FINDING_UNINITIALISED) { /* which makes its uses one fault */
                finding->origin = found->origin;
                finding->origin_label = found->origin_label;
            }
            if (fatal && was_stopped(result) && !result->diagnosis.message) {
                result->diagnosis = finding->diagnosis;
            }
        }
    }
}

static bool is_at(const struct stop *stop, const struct finding *finding) {
    const struct diagnosis *seen = &stop->seen;
    if (strings_contain(&stop->signs, "stack")) { /* the stack ends at another line each time */
        return finding->kind == FINDING_INVALID_ACCESS;
    }
    return places_equal(seen->calls.count > 0 ? seen->calls.items[0].place : (struct place){0},
                        finding->place);
}

/* The last stop there, since a fatal one says more than the undefined behaviour that led to it. */
static const struct stop *stop_of(const struct debug_report *report,
                                  const struct finding *finding) {
    const struct stop *found = NULL;
    VEC_EACH (stop, &report->stops) {
        found = stop->reason <= STOP_UNDEFINED && is_at(stop, finding) ? stop : found;
    }
    return found;
}

static void debug_case(struct diagnoser *diagnoser, size_t index, const struct run *run) {
    struct case_result *result = &diagnoser->result->cases.items[index];
    struct debug_report report =
        diagnoser_debug(diagnoser, run, GOAL_FAULT, run->part->limits.output_bytes);
    VEC_EACH (finding, &result->findings) {
        const struct stop *stop = stop_of(&report, finding);
        if (!stop || finding->diagnosis.message || finding->kind == FINDING_UNINITIALISED ||
            !(KIND_BIT(finding->kind) & EXPLAINED)) {
            continue;
        }
        struct scene scene = diagnoser_scene(diagnoser, index, &report, stop);
        scene.finding = finding;
        share(diagnoser, finding, wording_of_fault(&scene), stop->reason == STOP_FATAL);
        if (stop->reason == STOP_FATAL && was_stopped(result)) {
            diagnoser_keep_printed(diagnoser, index, &report);
        }
    }
}

/* Only the tool can tell where an unset value came from. */
static void track_case(struct diagnoser *diagnoser, const struct run *run) {
    struct arena *arena = diagnoser->runner->arena;
    struct job job;
    struct job_result ran;
    struct error ignored;
    struct run tracking = *run;
    tracking.origins = true;
    if (!run_job(arena, &tracking, &job, &ignored)) {
        return;
    }
    job.limits.cpu_ms =
        job.limits.cpu_ms < MOST_TRACKING_CPU_MS ? job.limits.cpu_ms : MOST_TRACKING_CPU_MS;
    if (!diagnoser_job(diagnoser, run, &job, &ran)) {
        return;
    }
    struct tool_log log = trace_read_logs(arena, &ran);
    VEC_EACH (report, &log.reports) {
        struct diagnosis use = unset_calls(arena, &diagnoser->files, &report->stack);
        struct finding found = {report->kind, .place = use.calls.count > 0
                                                           ? use.calls.items[0].place
                                                           : (struct place){0}};
        struct diagnosis origin = report->kind == FINDING_UNINITIALISED
                                      ? unset_origin(arena, &diagnoser->files, report)
                                      : (struct diagnosis){0};
        if (origin.message) {
            found.origin = origin.calls.items[0].place;
            found.origin_label = report->origin_label;
            share(diagnoser, &found, origin, false);
        }
    }
}

/* The tool to run it under, or NULL. gdb needs one that is built into the program. */
static const struct tool *tool_for(const struct finding *finding) {
    unsigned kind = KIND_BIT(finding->kind) & EXPLAINED;
    for (size_t i = 0; i < tool_count; i++) {
        if (tools[i]->finds & kind &&
            (*tools[i]->flags || finding->kind == FINDING_UNINITIALISED)) {
            return tools[i];
        }
    }
    return NULL;
}

static void explain_case(struct diagnoser *diagnoser, size_t index, finding_list *tried) {
    const finding_list *findings = &diagnoser->result->cases.items[index].findings;
    VEC_EACH (finding, findings) {
        const struct tool *tool = tool_for(finding);
        if (!tool || finding->diagnosis.message || findings_hold(tried, finding)) {
            continue;
        }
        struct run run;
        for (size_t back = 0; back < MOST_RUNS_OF_A_CASE && !finding->diagnosis.message &&
                              diagnoser->runs < MOST_FINDING_RUNS &&
                              diagnoser_run_of(diagnoser, index, tool, back, &run);
             back++) {
            if (*tool->flags) {
                debug_case(diagnoser, index, &run);
            } else {
                track_case(diagnoser, &run);
            }
        }
        VEC_EACH (other, findings) {
            if (tool_for(other) == tool) {
                VEC_PUSH(diagnoser->runner->arena, tried, *other);
            }
        }
    }
}

void diagnose_findings(struct diagnoser *diagnoser) {
    finding_list tried = {0};
    VEC_EACH (index, &diagnoser->order) {
        explain_case(diagnoser, *index, &tried);
    }
}
