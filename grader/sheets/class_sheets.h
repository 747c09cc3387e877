/* All that people say about a class: the marks sheet, the roster and the groups. */
#ifndef SHEETS_CLASS_SHEETS_H
#define SHEETS_CLASS_SHEETS_H

#include "sheets/groups.h"
#include "sheets/marks.h"
#include "sheets/roster.h"

/* A roster or groups file that is NULL is looked for as <sheets>/<assignment>-roster.csv and then
 * <course>/roster.csv, and need not exist. */
struct sheet_paths {
    const char *sheets; /* the folder of <assignment>.csv, which need not exist */
    const char *roster, *groups;
    const char *course;
};

/* A zeroed value says nothing about anyone. */
struct class_sheets {
    struct marks_sheet marks;
    struct roster roster;
    struct groups groups;
};

/* Reads all three. A usage error lists every mistake that shows without the submissions. */
bool class_sheets_load(struct arena *arena, const struct sheet_paths *paths,
                       const struct assignment *assignment, struct class_sheets *sheets,
                       struct error *error);

#endif
