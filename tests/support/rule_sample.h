/* Judges a rule on a small program, which is built and read in a real sandbox. */
#ifndef SUPPORT_RULE_SAMPLE_H
#define SUPPORT_RULE_SAMPLE_H

#include "rules/rules.h"

enum {
    SAMPLE_FILE_LIMIT = 5
};

struct rule_sample {
    struct {
        const char *path, *text;
    } files[SAMPLE_FILE_LIMIT]; /* each .c and .cpp is compiled */
    const char *flag;           /* one more for the compiler, or NULL */
    const char *supplied;       /* the path of the instructor's file, or NULL */
    bool unbuilt;               /* as if the build had failed */
};

/* The set-up and tear-down of a group of tests that gather samples. */
int rule_samples_open(void **state);
int rule_samples_close(void **state);

/* Fails the test if the program does not compile. */
struct evidence rule_sample_gather(struct arena *arena, const struct rule_sample *sample);

/* "kept", "unknown", or each breach's place, such as "a.c:3 a.c:7"; "-" stands for no place.
 * `names` has ';' between its items. */
const char *rule_sample_judge(struct evidence *evidence, const char *check, const char *names,
                              int limit);

#endif
