/* Work that lies unused beside the file that is marked, as it does when a student leaves the
 * template alone and saves under another name. */
#ifndef INTAKE_LOCATE_UNUSED_H
#define INTAKE_LOCATE_UNUSED_H

#include "intake/locate/matching.h"

/* The paths of the files that no part builds, and that could stand in for the match's best. */
string_list unused_rivals(const struct survey *survey, const struct match *match,
                          const struct part_source *source);

/* Whether all the part's code is as in cases/PART/template, white space aside. */
bool unused_is_template(const struct part *part, const struct part_source *source);

#endif
