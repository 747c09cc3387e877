/* Reads the facts out of an executable. libdw is not made for hostile input, so a student's program
 * is read only by cgrade-inspect, in the sandbox. */
#ifndef RULES_DEBUG_INFO_H
#define RULES_DEBUG_INFO_H

#include "base/error.h"
#include "rules/facts.h"

/* The program's own code is that which was compiled from under the absolute path `root`. */
bool debug_info_read(struct arena *arena, const char *program, const char *root,
                     struct facts *facts, struct error *error);

#endif
