/* Who is in the class: a plain list, or the sheet that a platform gives. */
#ifndef SHEETS_ROSTER_H
#define SHEETS_ROSTER_H

#include "sheets/ids.h"
#include "sheets/sheet_layout.h"

/* All strings are printable. */
struct roster_entry {
    const char *id;
    const char *name;    /* or NULL */
    string_list aliases; /* the student's other ids */
    size_t row;
    bool has_time; /* set by roster_read_times */
    time_t handed_in;
};

/* A zeroed roster is none. */
struct roster {
    const char *path;
    struct layout layout;
    VEC(struct roster_entry) entries;
    id_index index;
};

struct roster roster_from_table(struct arena *arena, const struct table *table,
                                struct faults *faults);

/* When Moodle's worksheet says that the entry's work was last changed, or NULL. */
const char *roster_time_text(const struct roster *roster, const struct table *table,
                             const struct roster_entry *entry);
void roster_read_times(struct roster *roster, const struct table *table, const char *zone,
                       struct faults *faults);

/* The index of the entry for an id that came from `platform`; or ID_UNKNOWN or ID_AMBIGUOUS. */
size_t roster_find(const struct roster *roster, const char *id, enum platform platform);

#endif
