/* Shell commands with which a student sees a visible case fail as it did in marking. */
#ifndef REPORT_CONTENT_REPRODUCE_H
#define REPORT_CONTENT_REPRODUCE_H

#include "score/gradebook.h"

struct reproduction {
    const char *commands;     /* NULL if they would need a case that the kit leaves out */
    const char *where;        /* "in the folder of your source" */
    const char *caveat;       /* why the result may still differ, or NULL */
    course_file_list unshown; /* the case's inputs that cannot be read from the commands */
};

/* The commands show `finding` under the tool that made it or, if that is NULL, the verdict. They
 * write out small inputs, and copy large ones and supplied files from the student kit, "$KIT". */
struct reproduction reproduce(struct arena *arena, const struct store *store,
                              const struct unit *unit, const struct case_mark *mark,
                              const struct finding *finding);

/* Only the build, for one that failed. */
struct reproduction reproduce_build(struct arena *arena, const struct unit *unit);

#endif
