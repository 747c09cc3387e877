/* The runs that explain one part, and their budget. */
#ifndef DIAGNOSE_DIAGNOSER_H
#define DIAGNOSE_DIAGNOSER_H

#include "diagnose/wording.h"

struct diagnoser {
    struct runner *runner;
    const struct build_subject *subject;
    const struct build *build;
    const run_call_list *calls;
    struct part_result *result;
    listing files;
    VEC(size_t) order; /* of the cases: the visible ones first */
    int runs;
    long cpu_ms;
    bool broken; /* gdb or the sandbox does not work, so nothing more is tried */
};

/* The case's run under `tool`, or with none as it was marked but not optimised. Of several runs it
 * is the one `back` before the last. False if there is no such run, or no budget left. */
bool diagnoser_run_of(struct diagnoser *diagnoser, size_t index, const struct tool *tool,
                      size_t back, struct run *run);
/* Runs a job, and counts it against the budget. */
bool diagnoser_job(struct diagnoser *diagnoser, const struct run *run, const struct job *job,
                   struct job_result *result);
/* Runs gdb. The report is empty if that fails. */
struct debug_report diagnoser_debug(struct diagnoser *diagnoser, const struct run *run,
                                    enum debug_goal goal, long output_bytes);

struct scene diagnoser_scene(const struct diagnoser *diagnoser, size_t index,
                             const struct debug_report *report, const struct stop *stop);
/* The start of the case's output, as it was marked. */
struct bytes diagnoser_output(const struct diagnoser *diagnoser, size_t index);
/* Gives a visible case the longer output that gdb saw. */
void diagnoser_keep_printed(struct diagnoser *diagnoser, size_t index,
                            const struct debug_report *report);

#endif
