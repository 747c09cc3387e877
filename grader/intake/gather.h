/* From a part's main source to all that its build needs. */
#ifndef INTAKE_GATHER_H
#define INTAKE_GATHER_H

#include "intake/matching.h"

struct gathered {
    struct part_source source; /* in the survey's arena, as the notes are */
    note_list notes;
};

struct gathered gather_part(const struct survey *survey, const struct assignment *assignment,
                            const struct match *match, struct surveyed *main);

#endif
