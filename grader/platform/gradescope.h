/* Gradescope's autograder zip, and what the platform says of a submission. The reading of its
 * export of submissions is reached through the table of platforms. */
#ifndef PLATFORM_GRADESCOPE_H
#define PLATFORM_GRADESCOPE_H

#include "base/files.h"
#include "course/assignment.h"

/* Where the zip must hold the grader's source and the course. */
#define GRADESCOPE_GRADER "cgrade"
#define GRADESCOPE_COURSE "course"

/* Adds setup.sh and run_autograder. `options` go on the command lines that mark. */
void gradescope_add_scripts(struct arena *arena, const struct assignment *assignment,
                            const string_list *options, file_list *files);

/* A sentence for each of the platform's default limits that the rubric's can pass. */
string_list gradescope_warnings(struct arena *arena, const struct assignment *assignment);

struct gradescope_times {
    time_t handed_in;
    long extension_s; /* by how much the student's own due date is after the class's */
};

/* Reads submission_metadata.json. A group has the longest of its members' extensions. */
bool gradescope_read_times(struct bytes metadata, struct gradescope_times *times,
                           struct error *error);

#endif
