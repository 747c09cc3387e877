/* Source reduced to what a disguise leaves alone: no layout, comments, spellings or dead code. */
#ifndef SIMILARITY_SYMBOLS_H
#define SIMILARITY_SYMBOLS_H

#include "base/files.h"
#include "similarity/symbol.h"

enum symbols_kept {
    SYMBOLS_LIVE,
    SYMBOLS_ALL_STORES, /* those to variables that nothing reads stay in */
};

/* The symbols of all the files, in order. Any bytes give a result. The paths of files whose braces
 * do not balance are added to `unbalanced`. */
symbol_list symbols_read(struct arena *arena, const file_list *files, enum symbols_kept kept,
                         string_list *unbalanced);

/* Whether the file defines a function called main. */
bool symbols_define_main(const struct file *file);

#endif
