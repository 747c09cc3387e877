/* The programs that verifying marks, by the same path as students' work. */
#ifndef AUTHORING_ENTRANTS_H
#define AUTHORING_ENTRANTS_H

#include "harness/harness.h"

enum entrant_role {
    ENTRANT_REFERENCE,
    ENTRANT_RIGHT,
    ENTRANT_WRONG,
    ENTRANT_IDLE, /* a main that does nothing; only where a rule or a Bats test could reward it */
};

struct entrant {
    enum entrant_role role;
    const char *label;                 /* "reference", "wrong/off-by-one" */
    const struct known_program *known; /* of a right or a wrong program */
    bool thorough;                     /* whether it is worth the slow tools' time */
    struct class_work cohort;          /* of this program alone, for this part alone */
    const struct work *work;           /* the one in `cohort` */
    const struct unit *unit;           /* the one in `work` */
};
typedef VEC(struct entrant) entrant_list;

/* Adds the programs of one of the class's parts, the reference first even if there is none. */
bool entrants_add(struct arena *arena, const struct class_work *cohort, const struct part *part,
                  entrant_list *entrants, struct error *error);

void entrants_mark(struct arena *arena, const struct harness *harness,
                   const entrant_list *entrants);

#endif
