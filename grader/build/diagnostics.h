/* What a build's messages say, read from all of them: the log that is shown may be cut. */
#ifndef BUILD_DIAGNOSTICS_H
#define BUILD_DIAGNOSTICS_H

#include "course/assignment.h"

struct diagnostic {
    const char *file; /* printable, as the compiler spelt it; NULL if there is no such message */
    int line;
    size_t offset; /* of its line in the log */
};

struct diagnostics {
    struct diagnostic error;   /* the first that has a place */
    struct diagnostic warning; /* the first outside the supplied files */
    size_t undeclared;         /* calls of functions that nothing declares */
    bool has_error;            /* from the compiler or the linker, with a place or not */
    bool werror;               /* -Werror made an error of a warning */
    bool supplied_warns;
    bool lacks_folder; /* an object or a program could not be written, for want of its folder */
    bool wants_newer_cmake;
    /* The first line that says that this machine lacks a tool, a package or the network; or NULL.
     */
    const char *lacks;
    bool lacks_include;           /* the first error is an #include of a file that is not there */
    const char *failing_supplied; /* the supplied file that has the first error, or NULL */
};

/* Takes any bytes, as gcc, clang, ld, Make and CMake write them. */
struct diagnostics diagnostics_read(struct arena *arena, struct bytes log,
                                    const course_file_list *supplied);

#endif
