/* The macros that a program defines, and their expansion. */
#ifndef RULES_MACROS_H
#define RULES_MACROS_H

#include "rules/code.h"
#include "rules/name_map.h"

struct macros {
    struct arena *arena;
    enum lexer_dialect dialect;
    struct name_map by_name;
    size_t budget; /* the work that may yet be done, in tokens; at 0, results are cut short */
    int depth;
};

/* Takes `cost` off the budget. False once that is used up. */
bool macros_spend(struct macros *macros, size_t cost);

/* `definition` is all that follows "#define". */
void macros_define(struct macros *macros, const code_token_list *definition, bool has_parameters);
void macros_undefine(struct macros *macros, const char *name);
/* The name in the macro's definition, or NULL if there is no such macro. */
const struct code_token *macros_find(const struct macros *macros, const char *name);

/* Adds the expansion of `tokens` to `output`, which `arena` owns. What '#' makes is an empty
 * string. */
void macros_expand(struct arena *arena, struct macros *macros, const code_token_list *tokens,
                   code_token_list *output);

#endif
