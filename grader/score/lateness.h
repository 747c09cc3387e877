/* What handing in late costs. A file's own time stamp is never taken as the hand-in time. */
#ifndef SCORE_LATENESS_H
#define SCORE_LATENESS_H

#include "score/people.h"

struct lateness {
    bool has_time;
    time_t handed_in;
    double percent;     /* of the mark, taken off */
    const char *reason; /* NULL unless percent is above 0 */
};

/* For a person who handed something in. */
struct lateness lateness_of(struct arena *arena, const struct policy *policy,
                            const struct person *person, note_list *notes);

/* Whether late work loses marks. */
bool policy_charges_lateness(const struct policy *policy);

#endif
