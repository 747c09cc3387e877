/* C and C++ source as preprocessing tokens. Any bytes give a result: an unclosed comment or raw
 * string runs to the end of the file, and any other unclosed literal to the end of its line. */
#ifndef LEXER_LEXER_H
#define LEXER_LEXER_H

#include "base/text.h"

enum token_kind {
    TOKEN_WORD, /* an identifier or a keyword */
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_PUNCTUATOR,
    TOKEN_HEADER, /* <name> or "name" after #include, with its delimiters */
    TOKEN_OTHER,  /* a byte that has no place in the language */
};

struct token {
    enum token_kind kind;
    const char *text;    /* without line splices; a digraph is spelt as what it stands for */
    size_t offset, size; /* its bytes in the source */
    int line;            /* where it starts, from 1; LF, CRLF and CR each end a line */
    bool starts_line;    /* first on its logical line */
    bool after_space;    /* white space or a comment precedes it */
    bool in_directive;   /* on a line that starts with '#', the '#' included */
};
typedef VEC(struct token) token_list;

enum lexer_dialect {
    LEXER_C,
    LEXER_CXX, /* adds raw strings, "::", ".*" and "->*" */
};

/* Comments and a byte-order mark are dropped. Trigraphs are left as they are. */
token_list lexer_read(struct arena *arena, struct bytes source, enum lexer_dialect dialect);

/* Whether the word is reserved in the dialect. C has those of <stdbool.h> too. */
bool lexer_is_keyword(const char *word, enum lexer_dialect dialect);

#endif
