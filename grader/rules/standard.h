/* What the rules know of the standard libraries of C and C++. */
#ifndef RULES_STANDARD_H
#define RULES_STANDARD_H

#include "lexer/lexer.h"

/* A header's name without the <> or "" that it may have. */
const char *standard_header_name(struct arena *arena, const char *written);
bool standard_is_header(const char *name, enum lexer_dialect dialect);
/* "cstdio" for "stdio.h" and the other way round; any other name as it is. */
const char *standard_header_twin(struct arena *arena, const char *name);

/* `names`, with each group such as "stl-containers" replaced by its members. */
string_list standard_expand_groups(struct arena *arena, const string_list *names);
/* What follows the last "::". */
const char *standard_unqualified(const char *name);
/* Whether a linker's symbol is the library's function `name`, which may be qualified. A mangled
 * symbol is not parsed in full, so this can confirm a token but is no proof alone. */
bool standard_symbol_is(const char *symbol, const char *name);

#endif
