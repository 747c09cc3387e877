/* Finds where an unset value came from, in the log of a tool that tracked that. */
#ifndef DIAGNOSE_UNSET_H
#define DIAGNOSE_UNSET_H

#include "diagnose/listing.h"
#include "tools/tool_log.h"

/* The student's calls in a tool's stack whose frames have paths. */
struct diagnosis unset_calls(struct arena *arena, const listing *files, const frame_list *stack);

/* Its one call is the allocation or the declaration. It has none if that is not the student's, or
 * is not known. */
struct diagnosis unset_origin(struct arena *arena, const listing *files,
                              const struct tool_report *report);

#endif
