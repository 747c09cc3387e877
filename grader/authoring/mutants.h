/* Small changes to C or C++ source, found from its tokens.
 * docs/verifying.md lists the operators. */
#ifndef AUTHORING_MUTANTS_H
#define AUTHORING_MUTANTS_H

#include "base/files.h"
#include "lexer/lexer.h"

struct mutant {
    const struct file *file;
    size_t offset, size;     /* the bytes that it replaces */
    const char *replacement; /* "" drops them */
    int line;
    int statement_line; /* where the statement that holds it starts; 0 outside a function */
};
typedef VEC(struct mutant) mutant_list;

/* Adds the file's mutants, in the order of the source. They point at `file`. */
void mutants_find(struct arena *arena, const struct file *file, enum lexer_dialect dialect,
                  mutant_list *mutants);

/* The whole file with the change made. Every line keeps its number. */
struct bytes mutant_apply(struct arena *arena, const struct mutant *mutant);

/* Its line, printable, with the change marked: "if (a [< -> <=] b) {". */
const char *mutant_describe(struct arena *arena, const struct mutant *mutant);

#endif
