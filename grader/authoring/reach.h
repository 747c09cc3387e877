/* Which lines of the reference solution the cases run, as gcov counts them in the sandbox. */
#ifndef AUTHORING_REACH_H
#define AUTHORING_REACH_H

#include "authoring/workbench.h"

enum line_reach {
    LINE_NO_CODE, /* a constant, a table, a macro, or part of a longer statement */
    LINE_UNREACHED,
    LINE_REACHED
};

struct reach_line {
    const char *file; /* as part_source_name gives it */
    int line;
    bool reached;
};
typedef VEC(struct reach_line) reach_list;

/* The list stays empty if gcov cannot measure this build, or if a Bats test, a unit test or a
 * failed allocation could reach more. */
bool reach_measure(struct workbench *bench, reach_list *lines, struct error *error);

enum line_reach reach_of(const reach_list *lines, const char *file, int line);

#endif
