/* One token, as the comparison sees it. */
#ifndef SIMILARITY_SYMBOL_H
#define SIMILARITY_SYMBOL_H

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

/* -1, 0 or 1, for qsort. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

enum symbol_kind {
    SYMBOL_FIXED,   /* a keyword, an operator or a name from the standard library */
    SYMBOL_TYPE,    /* an arithmetic type, whichever it is */
    SYMBOL_NAME,    /* one that the author chose */
    SYMBOL_LITERAL, /* a number or a character */
    SYMBOL_STRING,
};

struct symbol {
    enum symbol_kind kind;
    char mark;         /* the punctuator, if it is a single character; else 0 */
    bool starts_unit;  /* first of a function, a macro or a declaration at file scope */
    bool dropped;      /* set only while the list is being made */
    uint32_t spelling; /* symbol_spelling of its text */
    uint32_t file;     /* an index into the files */
    int line;
};
typedef VEC(struct symbol) symbol_list;

/* FNV-1a. */
static inline uint32_t symbol_spelling(const char *text) {
    uint32_t hash = 2166136261U;
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    }
    return hash;
}

#endif
