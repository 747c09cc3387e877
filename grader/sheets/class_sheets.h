/* All that people say about a class: the marks sheets, the journals, the roster and the groups. */
#ifndef SHEETS_CLASS_SHEETS_H
#define SHEETS_CLASS_SHEETS_H

#include "sheets/groups.h"
#include "sheets/journal.h"
#include "sheets/marks.h"
#include "sheets/roster.h"

/* A roster or groups file that is NULL is looked for as <sheets>/<assignment>-roster.csv and then
 * <course>/roster.csv, each also as .xlsx, and need not exist. */
struct sheet_paths {
    const char *sheets; /* the folder of <assignment>.csv, which need not exist */
    const char *roster, *groups;
    const char *course;
    platform_table platforms; /* whose sheets the roster and the groups file may be */
    const char *encoding;     /* of text that is not UTF-8 or UTF-16, or NULL */
};

/* A zeroed value says nothing about anyone. */
struct class_sheets {
    struct marks_sheet marks;    /* <assignment>.csv */
    marks_sheet_list more_marks; /* <assignment>.xlsx, and then those in the markers' folder */
    struct journal journal;
    struct roster roster;
    struct groups groups;
    string_list notices; /* what was assumed or left unread; set even if loading fails */
};

/* Reads them all. A usage error lists every mistake that shows without the submissions. */
bool class_sheets_load(struct arena *arena, const struct sheet_paths *paths,
                       const struct assignment *assignment, struct class_sheets *sheets,
                       struct error *error);

/* Copies of `marks` and of `more_marks`, in that order. */
marks_sheet_list class_sheets_all_marks(struct arena *arena, const struct class_sheets *sheets);

/* Whether the name can be that of a marker's sheet and journal. The usage error starts with `lead`.
 */
bool class_sheets_check_marker(const char *name, const char *lead, struct error *error);

/* Adds an empty sheet for a marker who has none in CSV. Nothing is written. */
void class_sheets_add_marker(struct arena *arena, const struct sheet_paths *paths,
                             const char *marker, struct class_sheets *sheets);

/* The names in `folder`, if it is one, less hidden files and the lock files of spreadsheets. */
bool class_sheets_list(struct arena *arena, const char *folder, string_list *names,
                       struct error *error);

#endif
