/* The whole flow, from the command line to marks, for the commands that need marks. */
#ifndef CLI_MARKING_H
#define CLI_MARKING_H

#include "cli/gather.h"
#include "cli/interim.h"
#include "harness/harness.h"
#include "score/gradebook.h"

typedef VEC(struct gradebook) gradebook_list;

/* Takes in the submissions, runs whatever has no record yet (showing progress on standard error)
 * and scores it: one gradebook for each assignment that has work. Writes no report. */
bool marking_run(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                 struct error *error);

/* The same for work that has been gathered already. */
bool marking_run_classes(struct arena *arena, const struct options *options,
                         const class_list *classes, gradebook_list *gradebooks,
                         struct error *error);

/* Chooses the sandbox by trial, and says which. */
bool marking_choose_sandbox(struct arena *arena, const struct options *options,
                            const class_list *classes, struct harness *harness,
                            struct error *error);

/* The same, and then derives the classes' limits where need be. */
bool marking_prepare(struct arena *arena, const struct options *options, const class_list *classes,
                     struct harness *harness, struct error *error);

/* The same, and then marks the units of that shard, or with 0 all of them, here or on the hosts.
 * `interim` may be NULL. */
bool marking_get_results(struct arena *arena, const struct options *options,
                         const class_list *classes, long shard, const struct interim *interim,
                         struct harness *harness, struct error *error);

/* Fails, with STATUS_GRADER_ERROR, if any part went unmarked through a fault of ours. */
bool marking_check_faults(const gradebook_list *gradebooks, struct error *error);

#endif
