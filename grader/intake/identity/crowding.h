/* Notices a download of a kind that cgrade does not know, taken as one student's work. */
#ifndef INTAKE_IDENTITY_CROWDING_H
#define INTAKE_IDENTITY_CROWDING_H

#include "model/submission.h"

/* The sources that look like one for each of several people, or none. `assignment` may be NULL. */
string_list crowding_find(struct arena *arena, const struct assignment *assignment,
                          const struct tree *tree);

#endif
