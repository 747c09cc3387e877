/* Marked runs leave new heap memory as the system gives it, which is mostly zeros. A program can be
 * right only through that, and then fails when its author runs it under ASan. */
#ifndef UNIT_FRESH_MEMORY_H
#define UNIT_FRESH_MEMORY_H

#include "run/verdict.h"

/* Runs a few passed cases again with new memory filled, and adds a note if one then fails. It
 * changes no mark, even if it fails. Call it after the tools, whose findings say which cases are
 * worth trying. */
void fresh_memory_note(const struct output_judge *marked, struct part_result *result);

#endif
