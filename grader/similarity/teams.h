/* Which teams a submission belongs to, so that teammates are never a pair. */
#ifndef SIMILARITY_TEAMS_H
#define SIMILARITY_TEAMS_H

#include "sheets/class_sheets.h"
#include "similarity/program.h"

/* The teams that the submission is named after, or whose member handed it in. */
team_list teams_of(struct arena *arena, const struct class_sheets *sheets,
                   const struct submission *submission);

/* What to call the submission. A platform's id for a group's work may be some other student's, so
 * that work goes by the team's name. */
const char *teams_name(const struct class_sheets *sheets, const struct submission *submission);

#endif
