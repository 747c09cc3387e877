/* The table of tools. A result's `checks` and `tool_ms` go by its order. */
#ifndef TOOLS_TOOLS_H
#define TOOLS_TOOLS_H

#include "tools/tool.h"

extern const struct tool *const tools[];
extern const size_t tool_count;

bool tool_is_used(const struct tool *tool, bool thorough);
/* The tool that is built into the program, or NULL. */
const struct tool *tool_within(struct bytes program);
/* The finder of a finding. Any other name gives the first. */
const struct finder *tool_finder(const char *name);
/* The tool that wrote a log of this name, or NULL. */
const struct tool *tool_of_log(const char *name);
/* The short titles of the tools in use that did not check a case. */
string_list tools_not_checking(struct arena *arena, const struct case_result *result,
                               bool thorough);

#endif
