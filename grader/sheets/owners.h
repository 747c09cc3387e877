/* Whose a submission is, going by the roster, the groups and what its platform's ids mean. */
#ifndef SHEETS_OWNERS_H
#define SHEETS_OWNERS_H

#include "sheets/groups.h"

/* `entry` and `team` are indexes, or ID_UNKNOWN or ID_AMBIGUOUS. A team outranks an entry. */
struct owner {
    size_t entry, team;
    bool of_group;     /* a group's work, though `team` may not say which */
    const char *doubt; /* a sentence on why a person must look, or NULL */
};

struct owner owner_find(const struct roster *roster, const struct groups *groups,
                        const struct submission *submission);

#endif
