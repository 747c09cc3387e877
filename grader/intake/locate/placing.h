/* Lays out the files of one part's build, following what they include. */
#ifndef INTAKE_LOCATE_PLACING_H
#define INTAKE_LOCATE_PLACING_H

#include "intake/locate/survey.h"

enum {
    MAX_PART_FILES = 1000,
    MAX_PART_LOOKUPS = 50000,
};

struct placed {
    const char *path; /* where the build sees it, among the tree's folders */
    struct surveyed *file;
    struct bytes content;
    bool forwards; /* it only includes the same file under another name */
    bool included; /* another file includes it */
    bool spare;    /* it is there only for a project's build file */
};

struct placing {
    const struct survey *survey;
    const struct part *part;
    const char *folder; /* where the part is built */
    VEC(struct placed) files;
    size_t followed, lookups; /* how many files' includes are placed, and the work that took */
    bool has_makefile, cmake, project; /* as in a part_source */
    string_list search;
    string_list searched;  /* the folders that those options name */
    bool computed_include; /* some file includes a macro, which could be any header */
    bool too_many;         /* a limit was passed, so files are missing */
    note_list notes;       /* in the survey's arena */
};

/* The file's first placing, or NULL. Valid until the next is added. */
struct placed *placing_of(const struct placing *placing, const struct surveyed *file);
/* Adds the file as text that a compiler takes, unless the path is taken. */
void placing_add(struct placing *placing, struct surveyed *file, const char *path);
/* Adds at `path` a file that only includes the one at `target`. */
void placing_forward(struct placing *placing, struct surveyed *file, const char *path,
                     const char *target);
/* Adds what one file includes. */
void placing_follow(struct placing *placing, struct placed includer);
/* Adds all that the files placed so far include, directly or not. */
void placing_follow_includes(struct placing *placing);

/* Where `relative` leads from `folder`; NULL if that is outside the tree. */
const char *placing_resolve(struct arena *arena, const char *folder, const char *relative);

#endif
