/* The table of tools. A result's `checks` and `tool_ms` go by its order. */
#ifndef TOOLS_TOOLS_H
#define TOOLS_TOOLS_H

#include "tools/tool.h"

extern const struct tool *const tools[];
extern const size_t tool_count;

bool tool_is_used(const struct tool *tool, bool thorough);
/* Whether the tool of this row applies to the program that gave the result. */
bool tool_concerns(size_t row, const struct case_result *result);
/* Whether the tool finds only kinds that a rubric must name, and this one does not. If it cannot do
 * its work, that is said, but holds no mark back. */
bool tool_is_excused(const struct tool *tool, const struct part *part);
/* The kinds, as KIND_BIT, that some tool should have looked for in a case, and none did. */
unsigned tools_unchecked_kinds(const struct case_result *result);
/* The tool that is built into the program, or NULL. */
const struct tool *tool_within(struct bytes program);
/* The finder of a finding. Any other name gives the first. */
const struct finder *tool_finder(const char *name);
/* The tool that wrote a log of this name, or NULL. */
const struct tool *tool_of_log(const char *name);
/* The short titles of the tools that should have checked a case, and did not. */
string_list tools_not_checking(struct arena *arena, const struct part *part,
                               const struct case_result *result, bool thorough);

#endif
