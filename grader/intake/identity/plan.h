/* Who is in a submissions folder and where their files are, found from names alone. */
#ifndef INTAKE_IDENTITY_PLAN_H
#define INTAKE_IDENTITY_PLAN_H

#include "intake/identity/platforms.h"

struct plan_entry {
    struct submission *submission; /* in the arena given to plan_make */
    piece_list pieces;
    const struct assignment *fixed; /* by the instructor's choice or folder; or NULL */
    const struct assignment *named; /* what a name suggests, or NULL */
    size_t group;                   /* one for each download or folder; 0 is the top */
    bool in_download;
};

struct plan {
    VEC(struct plan_entry) entries;
    size_t groups;
    bool documents;             /* the trees are to have their content */
    VEC(struct arena *) arenas; /* that hold all of this */
};

/* The caller frees the plan, also after a failure. */
bool plan_make(struct arena *arena, const char *path, platform_table platforms,
               const assignment_list *assignments, const struct assignment *chosen,
               struct plan *plan, struct error *error);
void plan_free(struct plan *plan);

#endif
