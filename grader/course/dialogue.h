/* The steps of a dialogue file, which docs/dialogues.md describes. */
#ifndef COURSE_DIALOGUE_H
#define COURSE_DIALOGUE_H

#include "base/text.h"

enum step_kind {
    STEP_TEXT,    /* < */
    STEP_PATTERN, /* ~ */
    STEP_TYPE,    /* > */
    STEP_EOF,
    STEP_INTERRUPT,
    STEP_SUSPEND,
    STEP_WAITS,
    STEP_ENDS,
    STEP_KIND_COUNT
};
/* How each kind starts its line. */
extern const char *const step_words[STEP_KIND_COUNT];

struct step {
    enum step_kind kind;
    const char *text;
    size_t line;
    const char *mistake; /* or NULL; a step that has one means nothing */
};
typedef VEC(struct step) step_list;

/* Past the most steps that there may be, it stops at one with that mistake. */
step_list dialogue_parse(struct arena *arena, struct bytes content);

/* Whether the step looks for something that the program printed. */
bool step_reads(const struct step *step);

#endif
