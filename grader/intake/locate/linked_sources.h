/* Which of a student's sources are linked with a part's main source. */
#ifndef INTAKE_LOCATE_LINKED_SOURCES_H
#define INTAKE_LOCATE_LINKED_SOURCES_H

#include "intake/locate/placing.h"

/* Places them and all that they include. Gives `main`, which is placed already, and then them. */
surveyed_list linked_sources_place(struct placing *placing, const struct assignment *assignment,
                                   struct surveyed *main);

#endif
