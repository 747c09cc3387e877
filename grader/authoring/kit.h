/* The student kit: an assignment cut down to what students may see, and a command that marks with
 * it. A file is in the kit only because something visible needs it; no folder of cases is copied
 * whole. */
#ifndef AUTHORING_KIT_H
#define AUTHORING_KIT_H

#include "base/files.h"
#include "course/assignment.h"

struct kit {
    const char *name; /* of the one folder that holds all its files */
    file_list files;
    size_t case_count;
    string_list warnings; /* visible cases that had to be left out, and missing statements */
};

/* The assignment's limits must have been derived. Fails if a part has no case to show. */
bool kit_make(struct arena *arena, const struct assignment *assignment, struct kit *kit,
              struct error *error);

#endif
