/* Which work an entry or a comment was made for, going by the stamp that was saved with it. */
#ifndef SCORE_STAMPS_H
#define SCORE_STAMPS_H

#include "score/people.h"

/* Whether it is the stamp of that file of the work, or with no file of the work itself. Any of the
 * three may be NULL. */
bool stamp_fits(const char *stamp, const struct work *work, const char *file);

/* A platform may number groups and students apart, so a roster can give a student the id under
 * which a group was marked. If the stamp is not that of `owner`'s work, but of another that was
 * handed in under `id`, this gives the name by which that work now goes; else NULL. */
const char *stamp_other_owner(const person_list *people, const struct person *owner, const char *id,
                              const char *stamp, const char *file);

#endif
