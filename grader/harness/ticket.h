/* One unit's orders, as a file. The generated Bats tests name tickets by number, so no text of a
 * student's is ever part of a script. */
#ifndef HARNESS_TICKET_H
#define HARNESS_TICKET_H

#include "unit/judge.h"

struct ticket {
    const char *course, *assignment, *part;
    long cpu_ms, wall_ms; /* the part's, which may have been derived from the reference */
    struct hash source, key, machine;
    bool fresh;
    enum tool_use tools;
    struct store store;
    struct sandbox_config sandbox;
};

bool ticket_write(const char *path, const struct ticket *ticket, struct error *error);

/* Marks the unit of the ticket at `path` and records its result. The ticket's folder also holds the
 * locks of its run. */
bool ticket_run(const char *path, struct error *error);

/* The recorded result of a unit. With `machine`, only one that was made by such a machine. */
bool ticket_find_result(struct arena *arena, const struct store *store, const struct hash *key,
                        const struct hash *machine, const struct part *part,
                        struct part_result *result);

#endif
