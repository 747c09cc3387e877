/* The whole flow, from the command line to marks, for the commands that need marks. */
#ifndef CLI_MARKING_H
#define CLI_MARKING_H

#include "cli/options.h"
#include "score/gradebook.h"

typedef VEC(struct gradebook) gradebook_list;

/* Takes in the submissions, runs whatever has no record yet (showing progress on standard error)
 * and scores it: one gradebook for each assignment that has work. Writes no report. */
bool marking_run(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                 struct error *error);

#endif
