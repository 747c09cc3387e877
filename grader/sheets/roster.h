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
    const char *group;   /* the name of the student's group in this assignment, or NULL */
    size_t row;
    /* Set by roster_read_times. */
    bool has_time, has_due, draft;
    time_t handed_in;
    time_t due;            /* the student's own, after overrides and extensions */
    const char *due_doubt; /* why the student's due date may be another, or NULL */
};

/* A zeroed roster is none. */
struct roster {
    const char *path;
    struct layout layout;
    const char *id_prefix; /* what the sheet puts before an id, such as "Participant "; or NULL */
    VEC(struct roster_entry) entries;
    id_index index;
    id_index names;
};

struct roster roster_from_table(struct arena *arena, platform_table platforms,
                                const struct table *table, struct faults *faults);

/* When the sheet says that the entry's work was handed in, or NULL. */
const char *roster_time_text(const struct roster *roster, const struct table *table,
                             const struct roster_entry *entry);
void roster_read_times(struct roster *roster, const struct table *table,
                       const struct policy *policy, struct faults *faults);

/* The index of the entry for an id that came from `platform`, or from a person if that is NULL; or
 * ID_UNKNOWN or ID_AMBIGUOUS. */
size_t roster_find(const struct roster *roster, const char *id, const struct platform *platform);
/* The same for a name, with its words in any order. */
size_t roster_find_name(const struct roster *roster, const char *name);

#endif
