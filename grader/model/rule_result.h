/* Whether a rule was kept, and where it was broken. */
#ifndef MODEL_RULE_RESULT_H
#define MODEL_RULE_RESULT_H

#include "base/vec.h"

/* A place in the student's source. */
struct place {
    const char *file; /* its path in the part's folder ("list.c"), or NULL if unknown */
    int line;         /* 0 if unknown */
};

enum rule_outcome {
    RULE_UNKNOWN,
    RULE_KEPT,
    RULE_BROKEN
};

struct breach {
    struct place place;
    const char *message;
};
typedef VEC(struct breach) breach_list;

struct rule_result {
    const char *name;
    enum rule_outcome outcome;
    breach_list breaches; /* at least one when broken */
};
typedef VEC(struct rule_result) rule_result_list;

#endif
