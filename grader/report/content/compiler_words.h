/* Messages of the compiler, the linker and Make in a beginner's words. Each row of the table has a
 * program in tests/fixtures/compiler-errors.txt, which is its test. */
#ifndef REPORT_CONTENT_COMPILER_WORDS_H
#define REPORT_CONTENT_COMPILER_WORDS_H

#include "base/text.h"

/* All NULL for a message that the table lacks. */
struct plain_words {
    const char *name;
    const char *message, *advice;
    bool crashes; /* as a warning, it is a likely cause of a crash on another line */
};

/* `text` starts after "error: " or "warning: ", and has the message's notes and quoted source. */
struct plain_words compiler_words_for(struct arena *arena, const char *text);

string_list compiler_words_names(struct arena *arena);

#endif
