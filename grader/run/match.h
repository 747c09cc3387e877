/* Holds what a program wrote against an expected file, in whichever way the part asks. */
#ifndef RUN_MATCH_H
#define RUN_MATCH_H

#include "base/error.h"
#include "model/result.h"

struct match {
    bool same;
    /* If not, where they part: as two lines, or in words where lines would mislead. */
    struct difference difference;
    const char *detail;
};

/* Fails if the file cannot be read, or is a pattern that cannot be settled on this text. */
bool match_file(struct arena *arena, const struct comparison *comparison,
                const struct course_file *file, struct bytes got, struct match *match,
                struct error *error);

#endif
