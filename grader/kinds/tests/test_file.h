/* The shape of a file of tests, read without a compiler. Macros are not expanded. */
#ifndef KINDS_TESTS_TEST_FILE_H
#define KINDS_TESTS_TEST_FILE_H

#include "lexer/lexer.h"

/* A function, or a macro that a body follows, as indexes of tokens: NAME ( ... ) { ... }. Those
 * within another are left out. */
struct test_function {
    size_t name, open, close;
};

struct test_file {
    const char *name;
    struct bytes text;
    token_list tokens;   /* outside directives, and outside branches that an #if leaves out */
    token_list includes; /* the header of every #include */
    VEC(struct test_function) functions;
};
typedef VEC(struct test_file) test_file_list;

/* Takes any bytes. `flags` are the compiler's, for their -D. An #if that needs more than those and
 * the file's own macros is taken to hold. */
struct test_file test_file_read(struct arena *arena, const char *name, struct bytes text,
                                const string_list *flags);

/* The text of a token, or "" past the end. */
const char *test_file_word(const struct test_file *file, size_t index);
/* The function of that name, or NULL. */
const struct test_function *test_file_function(const struct test_file *file, const char *name);
/* Whether a token of its body matches; see test_words_match. */
bool test_file_holds(const struct test_file *file, const struct test_function *function,
                     const char *pattern);
/* The argument of the call whose name is at `index`, counted from 0. String literals give their
 * value. */
const char *test_file_argument(struct arena *arena, const struct test_file *file, size_t index,
                               size_t number);
/* What an #include names, without its delimiters. */
const char *test_file_included(struct arena *arena, const struct token *include);

/* Whether one of the blank-separated patterns, which may be extended ones, matches. NULL has none.
 */
bool test_words_match(const char *patterns, const char *word);

#endif
