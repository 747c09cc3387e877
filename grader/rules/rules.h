/* The rules that are judged on a part's build and code. checks.h lists every check.
 *
 *   source  -> code (gcc -E) -> outline      \
 *   program -> facts (cgrade-inspect, dwarf)  > evidence -> checks
 *   source  -> call_graph (gcc, if needed)   /
 */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/evidence.h"

/* Fills in the results of those rules. What cannot be judged is RULE_UNKNOWN. Where the build
 * departed from the rubric and no rule covers that, a note says so. Only a fault of ours is a
 * failure, and a machine too busy to run a tool is one. */
bool rules_judge_part(struct runner *runner, const struct build_subject *subject,
                      const struct build *build, struct part_result *result, struct error *error);

/* One rule on the code. The result shares no memory with the evidence. */
struct rule_result rules_judge_code(struct arena *arena, struct evidence *evidence,
                                    const struct rule *rule);

#endif
