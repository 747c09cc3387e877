/* Precompiled standard headers, which are most of the time that a beginner's C++ takes to compile.
 * gcc uses one only in place of a file's first #include of that very header, so it cannot hide a
 * missing include. A build gives the same program with them or without.
 *
 * A tool's build also reads <iostream> first where every source opens with standard headers that
 * have it among them. The language lets those come in any order. */
#ifndef BUILD_PRECOMPILED_H
#define BUILD_PRECOMPILED_H

#include "build/flags.h"
#include "sandbox/sandbox.h"

/* Adds to `command` what makes a compiler with these flags use the sandbox's shared ones. */
void precompiled_add_flags(struct arena *arena, const struct build_subject *subject,
                           const char *tool_flags, const string_list *flags, string_list *command);

struct precompiled_want {
    string_list flags;
    const char *header;
    size_t uses;
};
typedef VEC(struct precompiled_want) precompiled_wants;

/* Counts the compiles of this source that could use one. */
void precompiled_count(struct arena *arena, const struct part *part,
                       const struct part_source *source, precompiled_wants *wants);

/* Makes those that are wanted often enough to pay, `jobs` at a time. A failure only costs time, and
 * is not reported. */
void precompiled_make(const struct sandbox_config *config, const precompiled_wants *wants,
                      long jobs);

#endif
