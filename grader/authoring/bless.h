/* Works out what a part's expected files should hold, by running its reference solution. */
#ifndef AUTHORING_BLESS_H
#define AUTHORING_BLESS_H

#include "sandbox/runner.h"

#include "course/assignment.h"

struct blessing {
    const struct course_file *file;
    const char *case_name;
    struct bytes content; /* what the reference gave */
    bool changes;         /* the file is missing, or the reference would fail against it */
};
typedef VEC(struct blessing) blessing_list;

/* Adds one for each expected file that is not in the list yet, and writes nothing. The part must
 * have a reference. Fails with STATUS_CHECK_FAILED if that does not build, crashes, passes a limit,
 * exits with the wrong status or leaves a file unwritten. */
bool bless_plan(struct runner *runner, const struct part *part, blessing_list *blessings,
                struct error *error);

/* The change as the start of a unified diff, in printable text. */
const char *bless_describe(struct arena *arena, const struct blessing *blessing,
                           struct error *error);

#endif
