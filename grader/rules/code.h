/* A program's own tokens as its compiler meets them: local headers read in, conditions decided and
 * its own macros expanded. */
#ifndef RULES_CODE_H
#define RULES_CODE_H

#include "base/files.h"
#include "lexer/lexer.h"
#include "model/rule_result.h"
#include "sandbox/job.h"

struct code_input {
    file_list files;
    string_list supplied;     /* the paths among `files` that are the instructor's */
    string_list units;        /* the paths among `files` that are compiled */
    const char *folder;       /* where they are compiled */
    const char *compiler;     /* a gcc for the dialect */
    string_list flags;        /* the words of every compiler command that built them */
    bool called_from_outside; /* by unit tests, which are not among `units` */
    enum lexer_dialect dialect;
};

struct code_token {
    const char *text;
    struct place place; /* among `files`; for what a macro gave, where the macro was used */
    enum token_kind kind;
    bool supplied; /* the instructor wrote it */
    bool
        unused; /* in a header that no unit includes: it can meet a requirement, but is no breach */
};
typedef VEC(struct code_token) code_token_list;

struct code {
    code_token_list tokens;
    code_token_list includes; /* the header tokens that name none of `files` */
    string_list missing; /* the names of headers that are neither among `files` nor the system's */
    bool complete;       /* false if gcc could not read it, or it is past the limit */
};

/* `wanted` if that is a gcc for the dialect, and otherwise the system's. `wanted` may be NULL. */
const char *code_compiler(enum lexer_dialect dialect, const char *wanted);

/* A job with no files yet. Its arguments are the compiler, the build's flags that bear on what the
 * source means, `options`, and the units. */
struct job code_job(struct arena *arena, const struct code_input *input,
                    const string_list *options);

/* The text of a token, or "" past either end: an index may wrap below 0. */
const char *code_text(const code_token_list *tokens, size_t index);
/* Whether that text is one of the blank-separated `choices`. */
bool code_is(const code_token_list *tokens, size_t index, const char *choices);
/* Whether the token is compiled and is the student's. */
bool code_is_students(const struct code_token *token);

#endif
