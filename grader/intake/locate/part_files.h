/* From a part's main source to all that its build needs. */
#ifndef INTAKE_LOCATE_PART_FILES_H
#define INTAKE_LOCATE_PART_FILES_H

#include "intake/locate/matching.h"

struct gathered {
    struct part_source source; /* in the survey's arena, as the notes are */
    note_list notes;
    const char *root; /* where it is built, among the tree's folders */
};

struct gathered part_files_gather(const struct survey *survey, const struct assignment *assignment,
                                  const struct match *match, struct surveyed *main);

#endif
