/* Entries that seem not to reach the work or the students that they were meant for. */
#ifndef SCORE_ASTRAY_H
#define SCORE_ASTRAY_H

#include "score/people.h"

/* Adds a note that needs attention for each way in which that may affect the person's mark. */
void astray_note(struct arena *arena, const struct assignment *assignment,
                 const struct person *person, note_list *notes);

#endif
