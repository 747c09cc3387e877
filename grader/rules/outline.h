/* What a program declares, going by its tokens alone. Each pattern is local, so a mistake elsewhere
 * in half-written source does not hide a declaration. */
#ifndef RULES_OUTLINE_H
#define RULES_OUTLINE_H

#include "rules/code.h"
#include "rules/facts.h"
#include "rules/name_map.h"

/* The tables are sets of names. */
struct outline {
    struct name_map
        functions; /* those that the student gave a body, as "push" and as "Stack::push" */
    struct name_map classes;  /* the student's classes with a body, typedefs and aliases */
    struct name_map declared; /* all that may be declared outside the library, by anybody */
    struct name_map pointed;  /* may be called indirectly: virtual, or named without a call */
    bool *declares;           /* for each token, whether it seems to declare its name */
};

/* `facts` may be NULL. They add to `declared`. */
struct outline outline_of_code(struct arena *arena, const code_token_list *tokens,
                               const struct facts *facts, enum lexer_dialect dialect);

#endif
