/* Precompiled standard headers, which are most of the time that a beginner's C++ takes to compile.
 * gcc uses one only in place of a file's first #include of that very header, so it cannot hide a
 * missing include. A build gives the same program with them or without. */
#ifndef BUILD_PRECOMPILED_H
#define BUILD_PRECOMPILED_H

#include "model/submission.h"
#include "sandbox/sandbox.h"

/* The flag that makes a compiler with these flags look for them in the sandbox's shared folder. */
const char *precompiled_flag(struct arena *arena, const string_list *flags);

struct precompiled_want {
    string_list flags;
    const char *header;
    size_t uses;
};
typedef VEC(struct precompiled_want) precompiled_wants;

/* Counts the compiles of this source that could use one. */
void precompiled_count(struct arena *arena, const struct part *part,
                       const struct part_source *source, precompiled_wants *wants);

/* Makes those that are wanted often enough to pay.
 * A failure only costs time, and is not reported. */
void precompiled_make(const struct sandbox_config *config, const precompiled_wants *wants);

#endif
