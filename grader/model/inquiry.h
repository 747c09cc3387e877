/* The judging of one rule. It is kept unless its check reports a breach or sets `unsure`. */
#ifndef MODEL_INQUIRY_H
#define MODEL_INQUIRY_H

#include "model/result.h"
#include "model/submission.h"

struct inquiry {
    struct arena *arena;
    const struct rule *rule;
    const struct tree *tree;        /* for BASIS_FILES */
    const struct part_result *runs; /* for BASIS_RUNS */
    struct evidence *evidence;      /* for the others */
    breach_list breaches;
    bool unsure;
};

/* The place may be unknown. */
void inquiry_breach(struct inquiry *inquiry, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Runs the rule's check. The result is in the inquiry's arena. */
struct rule_result inquiry_judge(struct inquiry inquiry);

#endif
