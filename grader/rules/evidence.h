/* All that is known of a part's code, and the judging of one rule on it. Nothing here runs
 * anything. */
#ifndef RULES_EVIDENCE_H
#define RULES_EVIDENCE_H

#include "rules/call_graph.h"
#include "rules/outline.h"

struct evidence {
    const struct code_input *input;
    struct code code;
    struct outline outline;
    const struct facts *facts;      /* NULL if the program was not built or cannot be read */
    const struct call_graph *graph; /* NULL until the caller has one */
};

struct evidence evidence_gather(struct arena *arena, const struct code_input *input,
                                const struct facts *facts);

/* Whether the check is one of those on the code. */
bool evidence_decides(enum rule_check check);

/* Sets `result`, which shares no memory with the evidence. False if it would gain from a call
 * graph, which costs a compilation; it then tells what is known without. */
bool evidence_judge(struct arena *arena, const struct evidence *evidence, const struct rule *rule,
                    struct rule_result *result);

#endif
