/* What the compiler recorded of a program's own code, and the JSON in which that leaves the
 * sandbox. Paths are relative to the top of the sources. No string is NULL, and none is yet
 * printable. */
#ifndef RULES_FACTS_H
#define RULES_FACTS_H

#include "base/text.h"
#include "model/rule_result.h"

/* What is left of a type without its pointers and arrays. */
enum type_kind {
    TYPE_BASIC,
    TYPE_VOID,
    TYPE_ENUM,
    TYPE_FUNCTION,
    TYPE_OWN_CLASS,
    TYPE_LIBRARY_CLASS,
    TYPE_OTHER, /* a lambda, or something that cannot be told */
    TYPE_KIND_COUNT,
};

/* One way to write a type, less const, references, namespaces and template arguments. */
struct spelling {
    const char *name;  /* "long unsigned int", "size_t", "vector" */
    const char *shape; /* outermost first: "*[9]" for a pointer to an array of 9 */
};

struct type_fact {
    enum type_kind kind;
    VEC(struct spelling) spellings; /* through each typedef, and last through none; never empty */
    bool constant;                  /* const itself, or a pointer to constant text */
};

enum variable_role {
    ROLE_GLOBAL,
    ROLE_LOCAL,
    ROLE_MEMBER,
    ROLE_PARAMETER,
    ROLE_COUNT
};

struct variable_fact {
    const char *name;
    struct place place;
    enum variable_role role;
    struct type_fact type;
};

struct function_fact {
    const char *name;  /* "push", "~Stack", "operator+" */
    const char *owner; /* the class or namespace just around it, or "" */
    struct place place;
    struct type_fact result;
    VEC(struct type_fact) parameters; /* `...` is one, with that for its name */
};

struct facts {
    string_list units;                   /* the sources that were compiled */
    string_list symbols;                 /* of the functions that it imports or has from std */
    string_list own_symbols;             /* of its other global functions, supplied ones included */
    VEC(struct function_fact) functions; /* definitions, less those that the compiler made */
    VEC(struct variable_fact) variables; /* likewise, and less the parameters of main */
};

struct bytes facts_write(struct arena *arena, const struct facts *facts);
/* Takes any bytes. False unless they are facts of this version. */
bool facts_read(struct arena *arena, struct bytes text, struct facts *facts);

#endif
