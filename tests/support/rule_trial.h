/* Judges a rule on a small program that a test trusts, and so compiles without a sandbox. */
#ifndef SUPPORT_RULE_TRIAL_H
#define SUPPORT_RULE_TRIAL_H

#include "rules/evidence.h"

enum {
    TRIAL_FILE_LIMIT = 5
};

struct rule_trial {
    struct {
        const char *path, *text;
    } files[TRIAL_FILE_LIMIT]; /* each .c and .cpp is compiled */
    const char *flag;          /* one more for the compiler, or NULL */
    const char *supplied;      /* the path of the instructor's file, or NULL */
    bool unbuilt;              /* as if the build had failed */
};

/* Fails the test if the program does not compile. */
struct evidence rule_trial_gather(struct arena *arena, const struct rule_trial *trial);

/* "kept", "unknown", or each breach's place, such as "a.c:3 a.c:7"; "-" stands for no place.
 * `names` has ';' between its items. A call graph is made if the rule wants one. */
const char *rule_trial_judge(struct arena *arena, struct evidence *evidence, enum rule_check check,
                             const char *names, int limit);

#endif
