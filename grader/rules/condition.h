/* The conditions of #if, in three-valued logic: what a system header defines is not known. */
#ifndef RULES_CONDITION_H
#define RULES_CONDITION_H

#include "rules/macros.h"

enum truth {
    TRUTH_NO,
    TRUTH_MAYBE,
    TRUTH_YES
};

enum truth truth_not(enum truth a);
enum truth truth_and(enum truth a, enum truth b);
enum truth truth_or(enum truth a, enum truth b);

enum truth condition_defined(const struct macros *macros, const char *name);
/* TRUTH_MAYBE also if the expression is malformed or has an operator that is rare
 * in a condition. */
enum truth condition_value(struct macros *macros, const code_token_list *expression);

#endif
