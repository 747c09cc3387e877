/* Types and signatures as a rubric writes them, compared with those in the facts. */
#ifndef RULES_SIGNATURE_H
#define RULES_SIGNATURE_H

#include "rules/facts.h"

struct signature {
    const char *name;       /* with no blanks: "push", "~Stack", "operator+" */
    const char *owner;      /* the class or namespace written just before that, or "" */
    bool has_parameters;    /* false for a bare name */
    bool only_cxx;          /* no C function could have it */
    struct spelling result; /* its name is "" if any will do */
    VEC(struct spelling) parameters;
};

/* Takes any text. */
struct signature signature_parse(struct arena *arena, const char *text);
bool signature_names(const struct signature *signature, const struct function_fact *function);
/* Whether the types agree. Any pointer to a function is like any other. */
bool signature_matches(const struct signature *signature, const struct function_fact *function);

/* Whether the type is as written: "int[7][7]", or "[7][7]" with elements of any type. */
bool signature_type_is(const struct type_fact *type, const char *written);

/* One spelling for each basic type: "unsigned long" for "long unsigned int", "bool" for "_Bool".
 * Any other name stays, but for "string" in place of "basic_string". */
const char *signature_plain_name(struct arena *arena, const char *name);

#endif
