/* Files and folders in a submission that are not the student's work. */
#ifndef INTAKE_LITTER_H
#define INTAKE_LITTER_H

#include <stddef.h>

enum litter {
    LITTER_NONE,
    LITTER_IGNORED,   /* left by a system, an editor or version control */
    LITTER_GENERATED, /* a build tool's own folder */
};

/* Sets `size` to the length of `path` up to the end of its first component that is litter. */
enum litter path_litter(const char *path, size_t *size);

#endif
