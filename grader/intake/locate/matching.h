/* Decides which files could be each part's main source. */
#ifndef INTAKE_LOCATE_MATCHING_H
#define INTAKE_LOCATE_MATCHING_H

#include "intake/locate/part_names.h"

/* How well a file fits a part, best first. */
enum fit {
    FIT_REQUIRED,     /* the required path, under any wrapper that holds all the sources */
    FIT_FOLDER_CASE,  /* that, but for the letter case of its folders */
    FIT_PLACED,       /* nearly the right name, in a folder of the right name */
    FIT_EITHER,       /* nearly the right name, or the program in a folder named for the part */
    FIT_PART_NAME,    /* named after the part instead */
    FIT_ONLY_PROGRAM, /* anywhere, where there is no other part that it could be */
    FIT_GUESS,        /* its name only hints at the part */
    FIT_NONE,
};

struct match {
    const struct part *part;
    enum fit fit;
    const surveyed_list *candidates; /* the survey's sources, or its headers */
    surveyed_list best;              /* the candidates of that fit, the likeliest first */
    surveyed_list worse;             /* others with nearly the right name */
    bool supplied_main;              /* the course supplies the part's main function */
};

/* One match for each part. Sets the `owner` of the best candidates. */
struct match *match_parts(const struct survey *survey, const struct assignment *assignment);

#endif
