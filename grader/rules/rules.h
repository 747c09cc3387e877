/* The rules that are judged on a part's code. docs/rules.md gives their meaning.
 *
 *   source  -> code (macros, conditions) -> outline \
 *   program -> facts (cgrade-inspect, dwarf)         > evidence -> checks
 *   source  -> call_graph (gcc, only if needed)     /
 */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "model/rule_result.h"
#include "model/submission.h"
#include "sandbox/runner.h"

/* Where the top of part_source.files lies, as far as the program's debugging information tells. */
#define RULES_SOURCE_ROOT "/submission"

struct rule_subject {
    const struct part *part;
    const struct part_source *source;
    string_list compile_flags; /* the words of every compiler command that built it */
    struct bytes program;      /* the marked executable, built with -g; empty if the build failed */
};

/* `results` has one item for each rule of the part. Fills in those that are judged on the code and
 * leaves the others. What cannot be judged is RULE_UNKNOWN; only a fault of ours is a failure,
 * and a machine too busy to run a tool is one. */
bool rules_check_code(struct runner *runner, const struct rule_subject *subject,
                      rule_result_list *results, struct error *error);

#endif
