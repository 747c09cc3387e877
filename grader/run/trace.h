/* From the logs of a run to findings at the student's own lines. */
#ifndef RUN_TRACE_H
#define RUN_TRACE_H

#include "build/build.h"
#include "tools/tool_log.h"

/* All the tools' logs of a run. Only the first process can vouch for the leak check. */
struct tool_log trace_read_logs(struct arena *arena, const struct job_result *result);

/* Looks up one program's addresses, each only once. Fill in the first three fields. */
struct tracer {
    struct runner *runner;
    const struct build_subject *subject;
    struct bytes program;
    traced_address_list known;
};

/* Merges the log's reports into `findings`. */
bool trace_findings(struct tracer *tracer, const struct tool_log *log, finding_list *findings,
                    struct error *error);

/* Looks up the frames' addresses. */
bool trace_frames(struct tracer *tracer, const frame_list *frames, struct error *error);
/* The innermost of the student's lines in a stack that has been looked up; its file may be NULL. */
struct place trace_place(const struct tracer *tracer, const frame_list *stack);

/* Drops findings that only repeat a better one: one with no line beside one of its kind that has a
 * line, the effect of a fault on the same line, and a bad pointer beside a stack overflow. */
void trace_drop_echoes(finding_list *findings);

#endif
