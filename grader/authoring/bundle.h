/* Gathers, in memory, what another machine needs to mark an assignment: the part of the course that
 * it may see, and the source of the grader. base/pack.h makes an archive of the files. */
#ifndef AUTHORING_BUNDLE_H
#define AUTHORING_BUNDLE_H

#include "base/files.h"
#include "course/assignment.h"

/* Adds the file at `source` as `path`, or all that lies below that folder, less Python's caches,
 * editors' backups and names that start with '.'. A path that is already there is kept as it is. */
bool bundle_copy(struct arena *arena, const char *source, const char *path, file_list *files,
                 struct error *error);

/* `installed` in cgrade's own tree ("share/cgrade/course"), or else the checkout that it was built
 * in. NULL if there is neither. */
const char *bundle_find_shipped(struct arena *arena, const char *installed, struct error *error);

/* Adds the grader's source, which holds no assignment, under `folder`. `make -C FOLDER tool` then
 * installs the packages that it needs and builds FOLDER/build/bin/cgrade. */
bool bundle_grader(struct arena *arena, const struct assignment *assignment, const char *folder,
                   file_list *files, struct error *error);
/* A sentence for each thing that the assignment needs and that copy cannot install. */
string_list bundle_warnings(struct arena *arena, const struct assignment *assignment,
                            const char *folder, const file_list *files);

/* Makes `folder` a course that holds the cases of `assignment`, and no other file than marking
 * them needs: no solution, known-wrong program or generator. The rubric takes its parts' marks,
 * limits and `needs` from `assignment`, so derive its limits first (marking_prepare does). */
bool bundle_course(struct arena *arena, const struct assignment *assignment, const char *folder,
                   file_list *files, struct error *error);
/* Adds to such a course the part's reference solution, if it has one. */
bool bundle_solution(struct arena *arena, const struct part *part, const char *folder,
                     file_list *files, struct error *error);

#endif
