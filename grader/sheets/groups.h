/* Teams: which students get the mark of a repository or other shared submission. */
#ifndef SHEETS_GROUPS_H
#define SHEETS_GROUPS_H

#include "sheets/roster.h"

struct team_member {
    const char *id;
    size_t row;
    const struct platform *platform; /* whose own id it is, or NULL */
    const char *alias, *name;        /* each may be NULL */
};

struct team {
    const char *id; /* its submission's id, or the platform's name for it */
    VEC(struct team_member) members;
};

/* A zeroed value has no teams. */
struct groups {
    const char *path;
    VEC(struct team) teams;
    id_index index;       /* of the groups file's teams; "owner/repo" has the alias "repo" */
    id_index names;       /* of all teams, by name_letters */
    string_list warnings; /* about cells that were passed over */
};

/* A row has a team and any number of its members, and a team may have several rows. Members must be
 * on the roster, if it has entries. */
struct groups groups_from_table(struct arena *arena, platform_table platforms,
                                const struct table *table, const struct roster *roster,
                                struct faults *faults);
/* Adds the groups that the roster names, in place of teams of the same name, and fills `names`. */
void groups_add_roster(struct arena *arena, struct groups *groups, const struct roster *roster);

/* The member's entry, as roster_find gives it. */
size_t groups_find_member(const struct roster *roster, const struct team_member *member);

#endif
