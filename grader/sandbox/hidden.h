/* What students' programs must not see. */
#ifndef SANDBOX_HIDDEN_H
#define SANDBOX_HIDDEN_H

#include "course/assignment.h"

/* Adds a path, if it exists and hiding it would leave the system's own programs in place. */
void hidden_add(struct arena *arena, string_list *hidden, const char *path);

/* Adds the course folder and what it links to, the home folder, and the installed sample course. */
void hidden_add_course(struct arena *arena, string_list *hidden, const char *course);

/* Adds the folders of the assignment's cases and solutions, which may lie outside the course. */
void hidden_add_assignment(struct arena *arena, string_list *hidden,
                           const struct assignment *assignment);

/* Adds libc's separate debugging file. It is no secret, but reading it is half of Valgrind's
 * start-up time, and it only names lines within libc. */
void hidden_add_libc_debugging(struct arena *arena, string_list *hidden);

#endif
