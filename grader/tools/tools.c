#include "tools/tools.h"

#include <string.h>

extern const struct tool asan_tool, valgrind_tool;
const struct tool *const tools[] = {&asan_tool, &valgrind_tool};
const size_t tool_count = COUNT_OF(tools);

_Static_assert(COUNT_OF(tools) <= MOST_TOOLS, "a result has room for MOST_TOOLS");

bool tool_is_used(const struct tool *tool, bool thorough) {
    return thorough || !tool->slow;
}

const struct tool *tool_within(struct bytes program) {
    for (size_t i = 0; i < tool_count; i++) {
        if (tools[i]->sign && bytes_contain(program, tools[i]->sign)) {
            return tools[i];
        }
    }
    return NULL;
}

/* By the text before any '.'. */
static const struct finder *find(const char *name, const struct tool **tool) {
    SCOPED_ARENA(arena);
    name = name ? arena_copy(arena, name, strcspn(name, ".")) : "";
    for (size_t i = 0; i < tool_count; i++) {
        for (size_t j = 0; j < COUNT_OF(tools[i]->finders); j++) {
            if (text_equal(tools[i]->finders[j].name, name)) {
                *tool = tools[i];
                return &tools[i]->finders[j];
            }
        }
    }
    *tool = NULL;
    return tools[0]->finders;
}

const struct finder *tool_finder(const char *name) {
    const struct tool *unused = NULL;
    return find(name, &unused);
}

const struct tool *tool_of_log(const char *name) {
    const struct tool *tool = NULL;
    find(name, &tool);
    return tool;
}

string_list tools_not_checking(struct arena *arena, const struct case_result *result,
                               bool thorough) {
    string_list titles = {0};
    for (size_t i = 0; i < tool_count; i++) {
        if (tool_is_used(tools[i], thorough) && result->checks[i] == MEMORY_NOT_CHECKED) {
            VEC_PUSH(arena, &titles, tools[i]->short_title);
        }
    }
    return titles;
}
