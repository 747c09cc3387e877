/* The rules that are judged on the list of files handed in. Letter case never matters. */
#ifndef INTAKE_FILE_RULES_H
#define INTAKE_FILE_RULES_H

#include "model/submission.h"

struct file_breach {
    const char *path;    /* in the tree; NULL for a file that is missing */
    const char *message; /* one printable sentence */
};
typedef VEC(struct file_breach) file_breach_list;

/* Whether the rule is CHECK_REQUIRED_FILES, CHECK_ONLY_FILES or CHECK_NO_GENERATED_FILES. */
bool file_rule_applies(const struct rule *rule);

/* How the tree breaks such a rule; empty if it keeps it, and for any other rule. Each of the rule's
 * names is a shell pattern, or several with '|' between them. */
file_breach_list file_rule_breaches(struct arena *arena, const struct rule *rule,
                                    const struct tree *tree);

#endif
