/* A program's tokens as its compiler meets them: local headers read in, conditions decided and
 * macros expanded. System headers are not read, which makes this far quicker than the real
 * preprocessor. */
#ifndef RULES_CODE_H
#define RULES_CODE_H

#include "base/files.h"
#include "course/assignment.h"
#include "lexer/lexer.h"
#include "model/rule_result.h"

struct code_input {
    file_list files;
    string_list supplied; /* the paths among `files` that are the instructor's */
    string_list units;    /* the paths among `files` that are compiled */
    const char *folder;   /* where they are compiled */
    string_list flags;    /* -D, -U and -I count */
    enum lexer_dialect dialect;
    bool built; /* the compiler made a program of them */
};

struct code_token {
    const char *text;
    struct place place; /* among `files`; for what a macro gave, where the macro was used */
    enum token_kind kind;
    bool supplied; /* the instructor wrote it */
    /* It may not be compiled, since a condition rests on a system header or no unit includes its
     * file. Such code can meet a requirement, but is never a breach. */
    bool doubtful;
};
typedef VEC(struct code_token) code_token_list;

struct code {
    code_token_list tokens;
    code_token_list includes; /* the header tokens that name none of `files` */
    bool complete;            /* false if a unit is missing, or the code is past the limit */
};

enum {
    CODE_TOKEN_LIMIT = 500 * 1000, /* tokens read and tokens made by macros, together */
    CODE_TOKEN_BYTES = 64,         /* each run of this many bytes counts as a token more */
    CODE_FILE_LIMIT = 2 * 1024 * 1024,
};

struct code code_read(struct arena *arena, const struct code_input *input);

/* The text of a token, or "" past either end: an index may wrap below 0. */
const char *code_text(const code_token_list *tokens, size_t index);
/* Whether that text is one of the blank-separated `choices`. */
bool code_is(const code_token_list *tokens, size_t index, const char *choices);
/* Whether the token is surely compiled and surely the student's. */
bool code_is_students(const struct code_token *token);

#endif
