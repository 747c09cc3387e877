/* Files and folders in a submission that are not the student's work. */
#ifndef INTAKE_ARCHIVE_IGNORED_FILES_H
#define INTAKE_ARCHIVE_IGNORED_FILES_H

#include <stddef.h>

enum ignored {
    IGNORED_NOT,
    IGNORED_LEFTOVER,  /* left by a system, an editor or version control */
    IGNORED_GENERATED, /* a build tool's own folder */
};

/* Sets `size` to the length of `path` up to the end of its first component that is ignored. */
enum ignored path_ignored(const char *path, size_t *size);

#endif
