/* Teams: which students get the mark of a repository or other shared submission. */
#ifndef SHEETS_GROUPS_H
#define SHEETS_GROUPS_H

#include "sheets/ids.h"

struct team_member {
    const char *id;
    size_t row;
};

struct team {
    const char *id; /* that of its submission */
    VEC(struct team_member) members;
};

/* A zeroed value has no teams. */
struct groups {
    const char *path;
    VEC(struct team) teams;
    id_index index; /* of the teams */
};

/* A row has a team and any number of its members, and a team may have several rows. */
struct groups groups_from_table(struct arena *arena, const struct table *table,
                                struct faults *faults);

#endif
