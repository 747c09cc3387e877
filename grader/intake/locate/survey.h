/* A tree's files with what is worked out about each, once. */
#ifndef INTAKE_LOCATE_SURVEY_H
#define INTAKE_LOCATE_SURVEY_H

#include "intake/locate/linkage.h"
#include "model/submission.h"

struct surveyed {
    const char *path, *name, *folder;
    const char *plain; /* name_plain */
    struct bytes content;
    bool is_source;
    bool only_source;         /* no other source is in its folder */
    const struct part *owner; /* the part whose main source it is, or NULL */
    bool accounted_for;       /* a part uses it, or it is a copy of what one uses */
    struct linkage *linkage;  /* NULL until survey_linkage is asked */
};
typedef VEC(struct surveyed *) surveyed_list;

struct survey {
    struct arena *arena;
    const struct tree *tree;
    surveyed_list files;    /* those that have content, less what CMake wrote, by path */
    surveyed_list sources;  /* by path */
    surveyed_list headers;  /* by path */
    surveyed_list by_plain; /* the files again, by plain name and then path */
    const char *wrapper; /* the deepest folder that holds every source, or with none every header */
};

struct survey survey_tree(struct arena *arena, const struct tree *tree);
const struct linkage *survey_linkage(const struct survey *survey, struct surveyed *file);
bool survey_has_main(const struct survey *survey, struct surveyed *file);
/* Going by its path below the wrapper. */
bool survey_is_test(const struct survey *survey, const struct surveyed *file);

/* NULL if no file has this path. */
struct surveyed *survey_find(const struct survey *survey, const char *path);
/* A view of the files with this plain name. */
surveyed_list survey_named(const struct survey *survey, const char *plain);

/* The length of the deepest folder that holds both paths, with its '/'. */
size_t shared_folder_size(const char *a, const char *b);
/* Up to a few of the paths, as "a, b and 3 more". */
const char *paths_in_words(struct arena *arena, const string_list *paths);

#endif
