/* Files that look like copies of the marks sheet but are not read, such as "hw (1).csv". */
#ifndef SHEETS_STRAY_COPIES_H
#define SHEETS_STRAY_COPIES_H

#include "sheets/class_sheets.h"

struct stray_copy {
    const char *message; /* printable; names the file, what it holds and what to do */
    bool harmless;       /* it could be read, and all its entries are in effect */
};
typedef VEC(struct stray_copy) stray_copy_list;

/* A copy is a sheet among the markers', or one in the sheets folder that is named after this
 * assignment or holds one of `stamps`, the sorted fingerprints of the class's work. */
bool stray_copies_find(struct arena *arena, const struct sheet_paths *paths,
                       const struct class_sheets *sheets, const string_list *stamps,
                       stray_copy_list *copies, struct error *error);

#endif
