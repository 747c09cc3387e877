/* Finds, without parsing, code that is plainly there for nothing. */
#ifndef SIMILARITY_DEAD_CODE_H
#define SIMILARITY_DEAD_CODE_H

#include "similarity/symbol.h"

/* Sets `dropped` on prototypes, empty statements, and what `if (0)` and `while (0)` guard. */
void dead_code_drop_inert(symbol_list *symbols);
/* Sets it on the statements that only declare or set a variable that nothing reads. */
void dead_code_drop_unread(symbol_list *symbols);

#endif
