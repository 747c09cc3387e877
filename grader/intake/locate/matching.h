/* Decides which files could be each part's main source. */
#ifndef INTAKE_LOCATE_MATCHING_H
#define INTAKE_LOCATE_MATCHING_H

#include "intake/locate/survey.h"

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

/* Higher for a likelier main source, going by its name. */
int part_likes_name(const struct part *part, const struct surveyed *file);
bool part_has_patterns(const struct part *part);
bool part_names_only_headers(const struct part *part);
/* Whether the part has a command for the language, and a source name that it can have. */
bool part_allows_language(const struct part *part, enum language language);
/* The language of work that is a header, which is that of what the course supplies. */
enum language part_header_language(const struct part *part);
/* Whether the path ends as one of the part's sources that names a folder, such as "src/main.c". */
bool part_lists_path(struct arena *arena, const struct part *part, const char *path);
/* Whether the file has one of the part's source names or patterns, case, accents and copy marks
 * aside. */
bool part_names_file(struct arena *arena, const struct part *part, const char *path);
/* Whether a folder of this name would be the part's own. */
bool part_names_folder(const struct part *part, const char *name);
/* Whether a file that the course supplies takes the place of one of this name. */
bool part_supplies(const struct part *part, const char *name);
/* Whether the supplied file takes the place of the student's at `path`, under any folders. */
bool supplied_replaces(const struct course_file *supplied, const char *path);
bool part_replaces(const struct part *part, const char *path);
/* Whether two parts are built from the same files, as a part and itself are. */
bool parts_share_sources(const struct part *a, const struct part *b);

#endif
