/* Source reduced to what a disguise leaves alone: no layout, comments, spellings or dead code. */
#ifndef SIMILARITY_SYMBOLS_H
#define SIMILARITY_SYMBOLS_H

#include "base/files.h"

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

enum symbols_kept {
    SYMBOLS_LIVE,
    SYMBOLS_ALL_STORES, /* those to variables that nothing reads stay in */
};

uint32_t symbol_spelling(const char *text);

/* The symbols of all the files, in order. Any bytes give a result. The paths of files whose braces
 * do not balance are added to `unbalanced`. */
symbol_list symbols_read(struct arena *arena, const file_list *files, enum symbols_kept kept,
                         string_list *unbalanced);

/* Whether the file defines a function called main. */
bool symbols_define_main(const struct file *file);

#endif
