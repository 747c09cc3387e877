/* Which teams a submission belongs to, so that teammates are never a pair. */
#ifndef SIMILARITY_TEAMS_H
#define SIMILARITY_TEAMS_H

#include "sheets/class_sheets.h"
#include "similarity/program.h"

/* The teams that the submission is named after, or whose member handed it in. */
team_list teams_of(struct arena *arena, const struct class_sheets *sheets,
                   const struct submission *submission);

#endif
