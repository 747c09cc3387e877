/* Which files hold C or C++, as a compiler tells by their names: letter case matters. What a
 * student may have meant by a name is for intake/file_kinds.h. */
#ifndef LEXER_ENDINGS_H
#define LEXER_ENDINGS_H

#include <stdbool.h>

bool ending_is_source(const char *path);
bool ending_is_header(const char *path);
bool ending_is_code(const char *path); /* either of those */

#endif
