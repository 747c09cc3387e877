/* A course folder: rubrics/, cases/ and solutions/. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "base/error.h"
#include "course/assignment.h"

/* The names of the rubrics in `course`, sorted. A usage error if there is none. */
bool course_list(struct arena *arena, const char *course, string_list *names, struct error *error);

enum course_flags {
    COURSE_COMPLETE = 0,
    COURSE_UNBLESSED = 1, /* expected files may be missing: they are about to be written */
};

/* Reads and checks one assignment. On failure, a usage error lists every mistake, one a line, as
 * "file:line: cause". */
const struct assignment *course_load(struct arena *arena, const char *course, const char *name,
                                     enum course_flags flags, struct error *error);

/* The content of an instructor's file as marking uses it: unless it is verbatim, UTF-16 becomes
 * UTF-8, a byte-order mark is dropped and CRLF becomes LF.
 * Empty for none or one yet to be blessed. */
bool course_file_read(struct arena *arena, const struct course_file *file, struct bytes *content,
                      struct error *error);

#endif
