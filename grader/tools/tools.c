#include "tools/tools.h"

#include <string.h>

extern const struct tool asan_tool, valgrind_tool, tsan_tool;
const struct tool *const tools[] = {&asan_tool, &valgrind_tool, &tsan_tool};
const size_t tool_count = COUNT_OF(tools);

_Static_assert(COUNT_OF(tools) <= MOST_TOOLS, "a result has room for MOST_TOOLS");

bool tool_is_used(const struct tool *tool, bool thorough) {
    return thorough || !tool->slow;
}

bool tool_concerns(size_t row, const struct case_result *result) {
    return !tools[row]->applies || result->called_for & 1U << row;
}

bool tool_is_excused(const struct tool *tool, const struct part *part) {
    return !(tool->finds & (MEMORY_KINDS | part_named_kinds(part)));
}

unsigned tools_unchecked_kinds(const struct case_result *result) {
    unsigned wanted = 0;
    unsigned checked = 0;
    for (size_t i = 0; i < tool_count; i++) {
        wanted |= tool_concerns(i, result) ? tools[i]->finds : 0;
        checked |= result->checks[i] != MEMORY_NOT_CHECKED ? tools[i]->finds : 0;
    }
    return wanted & ~checked;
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

string_list tools_not_checking(struct arena *arena, const struct part *part,
                               const struct case_result *result, bool thorough) {
    string_list titles = {0};
    for (size_t i = 0; i < tool_count; i++) {
        if (tool_is_used(tools[i], thorough) && tool_concerns(i, result) &&
            !tool_is_excused(tools[i], part) && result->checks[i] == MEMORY_NOT_CHECKED) {
            VEC_PUSH(arena, &titles, tools[i]->short_title);
        }
    }
    return titles;
}
