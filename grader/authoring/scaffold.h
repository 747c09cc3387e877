/* The files of a new course or assignment. Paths are relative to the course folder. */
#ifndef AUTHORING_SCAFFOLD_H
#define AUTHORING_SCAFFOLD_H

#include "base/files.h"

struct scaffold_outcome {
    string_list written;
    string_list kept; /* something else was there already, and is untouched */
};

/* Makes `folder` a course, with copies of the shipped assignments if `examples`.
 * Replaces nothing. */
bool scaffold_course(struct arena *arena, const char *folder, bool with_examples,
                     struct scaffold_outcome *outcome, struct error *error);

/* Adds a small working assignment of a kind, or for NULL of the usual one. Writes nothing if the
 * course already uses the name. */
bool scaffold_assignment(struct arena *arena, const char *course, const char *name,
                         const char *kind, struct scaffold_outcome *outcome, struct error *error);

#endif
